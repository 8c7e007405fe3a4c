// other_nodes()
// Adds node, for each one in the world $scope that is not part of a belief or a claim.
CALL () {
  // Before the people, along whose edges they are found.
  @each(holder, NPC)
  UNWIND [(holder)-[:INVENTED|RESENTS|TOOK|PURSUED|REACTED]->(record) | record] AS node RETURN node
  UNION ALL @anchored()
}
