// setting()
// Adds node, for each one in the world $scope that is not part of a belief or a claim.
CALL () {
  @each(node, Event) RETURN node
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
