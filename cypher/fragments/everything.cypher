// everything()
// Each node in the world $scope.
// :gives node
CALL () {
  @find_world(node, kgsim_scope, $scope) RETURN node
  UNION ALL
  @other_nodes() RETURN node
  UNION ALL
  @each(claim, Claim)
  UNWIND [claim] + [(claim)<-[:VERSION_OF]-(variant) | variant] AS node RETURN node
  UNION ALL
  @beliefs_of($scope)
  UNWIND [belief] + [(belief)-[:RESTS_ON|WEIGHED]->(evidence) | evidence] AS node RETURN node
}
