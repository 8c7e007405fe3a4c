// Wait until some indexes can be used.
// :param names => ['kgsim_NPC_id']
// :columns online: int
UNWIND $names AS name
CALL db.awaitIndex(name, 300)
RETURN count(*) AS online
