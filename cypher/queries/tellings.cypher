// Every account of a claim that reached anyone, with who took part and the account that it came from.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :columns id: str, holder: str, said_to: str | None, teller: str | None, parent: str | None
@find(claim, Claim, $scope, $claim)
MATCH (claim)<-[:VERSION_OF]-()<-[:SUPPORTS]-(evidence) WHERE evidence.at <= $at
RETURN evidence.id AS id, evidence.holder AS holder, evidence.said_to AS said_to,
       [(evidence)-[:TOLD_BY]->(teller) | teller.id][0] AS teller,
       [(evidence)-[:DERIVED_FROM]->(parent:Evidence) | parent.id][0] AS parent
ORDER BY evidence.at, id
