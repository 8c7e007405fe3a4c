// Give each office its first holder.
// :param scope => 1
// :param rows => [{npc: 'ada', office: 'mayor', since: 0}]
UNWIND $rows AS row
MATCH (npc:NPC {kgsim_scope: $scope, id: row.npc})
MATCH (office:Office {kgsim_scope: $scope, id: row.office})
CREATE (npc)-[:HOLDS {since: row.since}]->(office)
