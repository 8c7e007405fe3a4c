// A claim's truth and every change to it, parents first, each with the account in which it came up.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :columns id: str, parent: str | None, changed: str | None, values: list[str], at: int, first: Row | None,
//   taken_from: str | None, witnesses: list[str]
@find(the_claim, Claim, $scope, $claim)
MATCH (the_claim)<-[:VERSION_OF]-(variant) WHERE variant.at <= $at
OPTIONAL MATCH (variant)-[mutation:MUTATED_FROM]->(parent)
// An account that changes two details makes a variant for each, and points to the second.
WITH variant, parent, mutation, CASE WHEN parent IS NULL THEN [] ELSE COLLECT {
  MATCH (variant)<-[:MUTATED_FROM*0..]-(last)<-[:SUPPORTS|HEARD]-(evidence)
  WHERE last.at = variant.at AND evidence.at <= $at AND (last = variant OR last.id <> evidence.id)
  RETURN evidence
  ORDER BY evidence.at, coalesce(evidence.action, 0), COUNT { (evidence)-[:DERIVED_FROM*]->() },
           evidence.source = 'overheard', evidence.id
} END AS accounts
// Someone who takes one detail from what they hear makes a variant, which has that account's id.
WITH *, coalesce([blend IN accounts WHERE blend.id = variant.id][0], accounts[0]) AS first
RETURN variant.id AS id, parent.id AS parent, mutation.slot AS changed, variant.values AS values,
       variant.at AS at, @link(first) AS first,
       [(first)-[:HEARD]->(heard) WHERE first.id = variant.id | heard.id][0] AS taken_from,
       [seen IN accounts WHERE seen.source = 'witnessed' | seen.holder] AS witnesses
ORDER BY at, coalesce(variant.action, 0), COUNT { (variant)-[:MUTATED_FROM*]->() }, id
