// Set properties of nodes that content gave, and say what they were.
// :param scope => 1
// :param rows => [{label: 'NPC', id: 'ada', values: {about: 'A miller'}}]
// :columns label: str, id: str, properties: Row
UNWIND $rows AS row
CALL (row) {
  WITH row WHERE row.label = 'NPC' @find(node, NPC, $scope, row.id) RETURN node
  UNION ALL WITH row WHERE row.label = 'POI' @find(node, POI, $scope, row.id) RETURN node
  UNION ALL WITH row WHERE row.label = 'Claim' @find(node, Claim, $scope, row.id) RETURN node
  UNION ALL WITH row WHERE row.label = 'ClaimKind' @find(node, ClaimKind, $scope, row.id) RETURN node
  UNION ALL WITH row WHERE row.label = 'Line' @find(node, Line, $scope, row.id) RETURN node
  UNION ALL WITH row WHERE row.label = 'Document' @find(node, Document, $scope, row.id) RETURN node
}
WITH row, node, properties(node) AS properties
SET node += row.values
RETURN row.label AS label, row.id AS id, properties
