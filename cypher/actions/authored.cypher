// The nodes that content has given a world under any of these ids, but for claims and the definition.
// :param scope => 1
// :rows ids => ['ada', 'inn']
// :columns label: str, properties: Row, key: Key
UNWIND $ids AS id
CALL (id) {
  @find(node, NPC, $scope, id) RETURN node
  UNION ALL @find(node, POI, $scope, id) RETURN node
  UNION ALL @find(node, Group, $scope, id) RETURN node
  UNION ALL @find(node, ClaimKind, $scope, id) RETURN node
  UNION ALL @find(node, Slot, $scope, id) RETURN node
  UNION ALL @find(node, Line, $scope, id) RETURN node
  UNION ALL @find(node, Document, $scope, id) RETURN node
  UNION ALL @find(node, Plan, $scope, id) RETURN node
  UNION ALL @find(node, Trigger, $scope, id) RETURN node
}
RETURN labels(node)[0] AS label, properties(node) AS properties, @key(node) AS key
