// other_nodes()
// Each node in the world $scope that is not part of a belief or a claim.
// :gives node
CALL () {
  // Before the people, along whose edges they are found.
  @each(holder, NPC)
  UNWIND @owned_by(holder) AS edge RETURN endNode(edge) AS node
  UNION ALL @anchored() RETURN node
}
