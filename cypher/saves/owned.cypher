// The other nodes of a world, each with the edge along which it is found.
// :param scope => 1
// :columns key label properties owner type
CALL () {
  @each(owner, NPC)
  UNWIND @owned_by(owner) AS edge
  RETURN owner, edge, endNode(edge) AS node
  UNION ALL
  @each(owner, Claim)
  UNWIND [(owner)<-[edge:VERSION_OF]-() | edge] AS edge
  RETURN owner, edge, startNode(edge) AS node
  UNION ALL
  @beliefs_of($scope)
  UNWIND [(belief)-[edge:RESTS_ON|WEIGHED]->() | edge] AS edge
  RETURN belief AS owner, edge, endNode(edge) AS node
}
RETURN elementId(node) AS key, labels(node)[0] AS label, properties(node) AS properties,
       elementId(owner) AS owner, type(edge) AS type
