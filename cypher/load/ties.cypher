// Give people the ties that they start with.
// :param scope => 1
// :param rows => [{from: 'ada', to: 'ben', axes: {trust: 40, fear: 0}}]
UNWIND $rows AS row
MATCH (one:NPC {kgsim_scope: $scope, id: row.from})
MATCH (other:NPC {kgsim_scope: $scope, id: row.to})
CREATE (one)-[tie:TRUSTS]->(other)
SET tie = row.axes
