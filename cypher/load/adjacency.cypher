// Join places that are next to each other.
// :param scope => 1
// :param rows => [{from: 'mill', to: 'inn'}]
UNWIND $rows AS row
MATCH (one:POI {kgsim_scope: $scope, id: row.from})
MATCH (other:POI {kgsim_scope: $scope, id: row.to})
CREATE (one)-[:ADJACENT]->(other)
