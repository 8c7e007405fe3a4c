// The nodes that hold content as JSON.
// :param scope => 1
// :columns label: str, key: Key, properties: Row
CALL () {
  @find_world(node, kgsim_scope, $scope) RETURN node
  UNION ALL @each(node, Recipe) RETURN node
  UNION ALL @each(node, Script) RETURN node
  UNION ALL @each(node, ClaimKind) RETURN node
  UNION ALL @each(node, Action) AND node.verb IN ['add', 'patch'] RETURN node
}
RETURN labels(node)[0] AS label, @key(node) AS key, properties(node) AS properties
