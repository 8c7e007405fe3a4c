// :param names => ['kgsim_NPC_id']
UNWIND $names AS name
CALL db.awaitIndex(name, 300)
RETURN count(*) AS online
