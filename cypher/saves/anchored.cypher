// The nodes of a world that an index finds.
// :param scope => 1
// :columns key label properties
CALL () {
  @find_world(node, kgsim_scope, $scope) RETURN node
  UNION ALL @anchored() RETURN node
  UNION ALL @each(node, Claim) RETURN node
  UNION ALL @beliefs_of($scope) RETURN belief AS node
}
RETURN elementId(node) AS key, labels(node)[0] AS label, properties(node) AS properties
