// Join people to their groups.
// :param scope => 1
// :param rows => [{npc: 'ada', group: 'millers'}]
UNWIND $rows AS row
MATCH (npc:NPC {kgsim_scope: $scope, id: row.npc})
MATCH (group:Group {kgsim_scope: $scope, id: row.group})
CREATE (npc)-[:MEMBER_OF]->(group)
