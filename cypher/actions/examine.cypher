// Note that someone has examined these documents, and so can show them.
// :param scope => 1
// :param who => 'you'
// :rows documents => ['ledger']
@worlds()
@find(npc, NPC, $scope, $who)
UNWIND $documents AS id
@find(document, Document, $scope, id)
MERGE (npc)-[examined:EXAMINED]->(document) ON CREATE SET examined.action = w.action
