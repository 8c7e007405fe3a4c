// Put each document in its place.
// :param scope => 1
// :param rows => [{document: 'ledger', place: 'mill'}]
UNWIND $rows AS row
MATCH (document:Document {kgsim_scope: $scope, id: row.document})
MATCH (place:POI {kgsim_scope: $scope, id: row.place})
CREATE (document)-[:LIES_AT]->(place)
