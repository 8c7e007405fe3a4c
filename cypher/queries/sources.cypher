// For each version that anyone has been given, the first-hand accounts that it goes back to.
// :param {scope: 1, claim: 'theft', at: 86400}
MATCH (claim:Claim {kgsim_scope: $scope, id: $claim})<-[:VERSION_OF]-(variant)<-[:SUPPORTS]-(evidence)
WHERE evidence.at <= $at AND (evidence.weight > 0 OR evidence.number = 1)
MATCH (evidence)-[:DERIVED_FROM*0..]->(origin)-[:DERIVED_FROM]->(event) WHERE labels(event) = ['Event']
WITH variant.values AS values, origin, collect(DISTINCT evidence.holder) AS reached
RETURN values, reached, @link(origin) AS origin ORDER BY origin.at, origin.holder, values
