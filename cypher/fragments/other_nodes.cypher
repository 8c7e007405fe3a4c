// other_nodes()
// Each node in the world $scope that is not part of a belief or a claim.
// :gives node
CALL () {
  // Before the people, along whose edges they are found.
  @each(holder, NPC)
  UNWIND [(holder)-[:INVENTED|RESENTS|TOOK|PURSUED|REACTED]->(record) | record] AS node RETURN node
  UNION ALL @anchored() RETURN node
}
