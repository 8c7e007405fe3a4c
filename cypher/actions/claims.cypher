// The claims that have these ids, or else every claim.
// :param scope => 1
// :param ids => ['theft']
// :columns node claim
CALL () {
  UNWIND coalesce($ids, []) AS id
  @find(claim, Claim, $scope, id) RETURN claim
  UNION ALL
  UNWIND [nothing IN [1] WHERE $ids IS NULL] AS everything
  @each(claim, Claim) RETURN claim
}
RETURN @key(claim) AS node, properties(claim) AS claim
