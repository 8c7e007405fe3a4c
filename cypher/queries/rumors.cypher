// Every claim, with how far it has spread and how many versions are held.
// :param {scope: 1, at: 86400, everything: false}
@each(claim, Claim) AND ($everything OR claim.minor IS NULL)
MATCH (claim)-[:ABOUT]->(event) WHERE event.at <= $at
CALL (claim) {
  MATCH (claim)<-[:VERSION_OF]-(variant)<-[:SUPPORTS]-(evidence)
  WHERE evidence.at <= $at AND @adopts(evidence.outcome)
  WITH evidence, variant ORDER BY evidence.number
  WITH evidence.holder AS holder, collect(variant.values)[-1] AS values
  RETURN collect(values) AS held, count(DISTINCT values) AS versions
}
WITH claim, event, held, versions,
     [(claim)<-[:VERSION_OF]-(truth {id: claim.id}) | truth.values][0] AS truth
RETURN claim.id AS claim, claim.kind AS kind, claim.text AS text, event.at AS at,
       size(held) AS holders, versions,
       size([values IN held WHERE claim.untrue
             OR any(i IN range(0, size(truth) - 1) WHERE NOT values[i] IN [truth[i], 'unknown'])]) AS mistaken
ORDER BY holders DESC, at, claim
