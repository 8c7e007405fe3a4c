// The next nodes to delete of an unlisted world, each as its key and about as many records as it would take
// along. A node that is found along an edge comes before the node that it is found from.
// :param scope => 1
// :param most => 5000
// :columns nodes: list[list[int]]
CALL () {
  @beliefs_of($scope)
  UNWIND [(belief)-[:RESTS_ON|WEIGHED]->(evidence) | evidence] + [belief] AS node RETURN node
  UNION ALL
  @each(claim, Claim)
  UNWIND [(claim)<-[:VERSION_OF]-(variant) | variant] + [claim] AS node RETURN node
  UNION ALL
  @other_nodes() RETURN node
}
WITH node LIMIT $most
RETURN collect([
  @key(node), 1 + COUNT { (node)--() } + CASE WHEN node:Meetings THEN size(node.ones) / 4 ELSE 0 END
]) AS nodes
