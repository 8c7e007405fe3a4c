// The claims that have these ids, or else every claim.
// :param scope => 1
// :rows ids => ['theft']
// :columns node: Key, claim: Row, event: Row, event_node: Key, values: list[str]
CALL () {
  UNWIND coalesce($ids, []) AS id
  @find(claim, Claim, $scope, id) RETURN claim
  UNION ALL
  UNWIND [nothing IN [1] WHERE $ids IS NULL] AS everything
  @each(claim, Claim) RETURN claim
}
MATCH (claim)-[:ABOUT]->(event)
RETURN @key(claim) AS node, properties(claim) AS claim, event {.id, .text} AS event,
       @key(event) AS event_node, [(claim)<-[:VERSION_OF]-(truth {id: claim.id}) | truth.values][0] AS values
