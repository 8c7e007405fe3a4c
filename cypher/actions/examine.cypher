// Note that someone has examined these documents, and so can show them.
// :param scope => 1
// :param who => 'you'
// :param documents => ['ledger']
MATCH (npc:NPC {kgsim_scope: $scope, id: $who})
UNWIND $documents AS id
MATCH (document:Document {kgsim_scope: $scope, id: id})
MERGE (npc)-[:EXAMINED]->(document)
