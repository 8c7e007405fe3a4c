// The other nodes of a world. Each is its key, its owner's, the type of the edge between them, and
// its properties. Those in one row have one label.
// :param scope => 1
// :columns label: str | None, nodes: list[list[Any]]
CALL () {
  @each(owner, NPC)
  UNWIND @owned_by(owner) AS edge
  WITH owner, edge, endNode(edge) AS node
  RETURN [[node, owner, type(edge)]] AS found
  UNION ALL
  @each(owner, Claim)
  RETURN [(owner)<-[:VERSION_OF]-(node) | [node, owner, 'VERSION_OF']] AS found
  UNION ALL
  @each(npc, NPC)
  RETURN [(npc)-[:BELIEVES]->(owner)-[edge:RESTS_ON|WEIGHED]->(node) | [node, owner, type(edge)]] AS found
}
UNWIND @chunks(found) AS some
RETURN labels(some[0][0])[0] AS label,
       [one IN some | [@key(one[0]), @key(one[1]), one[2], properties(one[0])]] AS nodes
