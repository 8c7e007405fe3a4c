// The nodes of a world that an index finds. Those in one row have one label.
// :param scope => 1
// :columns label: str, keys: list[Key], properties: list[Row]
CALL () {
  CALL () {
    @find_world(node, kgsim_scope, $scope) RETURN node
    UNION ALL @anchored() RETURN node
    UNION ALL @each(node, Claim) RETURN node
  }
  RETURN [node] AS nodes
  UNION ALL
  @each(npc, NPC)
  WITH [(npc)-[:BELIEVES]->(belief) | belief] AS beliefs
  UNWIND @chunks(beliefs) AS nodes
  RETURN nodes
}
RETURN labels(nodes[0])[0] AS label, [node IN nodes | @key(node)] AS keys,
       [node IN nodes | properties(node)] AS properties
