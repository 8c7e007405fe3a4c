// Every node that content has given a world, but for claims and the definition.
// :param scope => 1
// :columns label: str, properties: Row, key: Key
CALL () {
  @each(node, NPC) RETURN node
  UNION ALL @each(node, POI) RETURN node
  UNION ALL @each(node, Group) RETURN node
  UNION ALL @each(node, ClaimKind) RETURN node
  UNION ALL @each(node, Slot) RETURN node
  UNION ALL @each(node, Line) RETURN node
  UNION ALL @each(node, Document) RETURN node
  UNION ALL @each(node, Plan) RETURN node
  UNION ALL @each(node, Trigger) RETURN node
}
RETURN labels(node)[0] AS label, properties(node) AS properties, @key(node) AS key
