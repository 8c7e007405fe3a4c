// Every node of a world, with the edges that leave it, in no order.
// :param scope => 1
CALL () {
  MATCH (node:World {kgsim_scope: $scope}) RETURN node
  UNION ALL
  @setting() RETURN node
  UNION ALL
  @each(claim, Claim)
  UNWIND [claim] + [(claim)<-[:VERSION_OF]-(variant) | variant] AS node RETURN node
  UNION ALL
  @beliefs_of($scope)
  UNWIND [belief] + [(belief)-[:RESTS_ON|WEIGHED]->(evidence) | evidence] AS node RETURN node
}
RETURN labels(node)[0] AS label, properties(node) AS properties,
       [(node)-[edge]->(other)
         | {type: type(edge), properties: properties(edge), label: labels(other)[0], id: other.id}
       ] AS edges
