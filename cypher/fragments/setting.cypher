// setting()
// Adds node, for each one in the world $scope that is not part of a belief or a claim.
CALL () {
  // Before the people, along whose edges it is found.
  @each(liar, NPC) MATCH (liar)-[:INVENTED]->(node) RETURN node
  UNION ALL @each(node, Event) RETURN node
  UNION ALL @each(node, Shift) RETURN node
  UNION ALL @each(node, Contradiction) RETURN node
  UNION ALL @each(node, Speech) RETURN node
  UNION ALL @each(node, Line) RETURN node
  UNION ALL @each(node, Document) RETURN node
  UNION ALL @each(node, Script) RETURN node
  UNION ALL @each(node, Fact) RETURN node
  UNION ALL @each(node, Plan) RETURN node
  UNION ALL @each(node, Recipe) RETURN node
  UNION ALL @each(node, Action) RETURN node
  UNION ALL @each(node, Obligation) RETURN node
  UNION ALL @each(node, Group) RETURN node
  UNION ALL @each(node, Slot) RETURN node
  UNION ALL @each(node, ClaimKind) RETURN node
  UNION ALL @each(node, NPC) RETURN node
  UNION ALL @each(node, POI) RETURN node
}
