// Every account of a claim, with the accounts that it was made from.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :columns id: str, holder: str, values: list[str], counts: bool, parents: list[str], origin: Row | None
@find(claim, Claim, $scope, $claim)
MATCH (claim)<-[:VERSION_OF]-(variant)<-[:SUPPORTS]-(evidence)
WHERE evidence.at <= $at
WITH evidence, variant,
     [(evidence)-[:DERIVED_FROM]->(parent) WHERE labels(parent) = ['Evidence'] | parent.id] AS told
RETURN evidence.id AS id, evidence.holder AS holder, variant.values AS values,
       evidence.weight > 0 OR evidence.number = 1 OR evidence.source = 'reasoned' AS counts,
       told + [kept IN [@kept_from(evidence)] WHERE kept IS NOT NULL | kept.id] AS parents,
       CASE WHEN told = [] THEN @link(evidence) END AS origin
ORDER BY evidence.at, evidence.holder, evidence.id
