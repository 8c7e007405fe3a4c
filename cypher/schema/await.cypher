// :param name => 'kgsim_NPC_id'
CALL db.awaitIndex($name, 300)
