// Each changed version of a claim, with the account in which it first came up, who holds it, and
// the grudges and actions that rest on it.
// :param {scope: 1, claim: 'theft', at: 86400}
MATCH (claim:Claim {kgsim_scope: $scope, id: $claim})<-[:VERSION_OF]-(variant) WHERE variant.at <= $at
OPTIONAL MATCH (variant)-[mutation:MUTATED_FROM]->(parent)
RETURN variant.id AS id, parent.id AS parent, mutation.slot AS slot, variant.values AS values,
       claim.slots[claim.rated] AS culprit_slot, claim.slots[claim.victim] AS victim_slot,
       // Someone who takes one detail from what they hear makes a version, but not the detail.
       [(variant)<-[:SUPPORTS]-(blend)-[:HEARD]->(heard) WHERE blend.id = variant.id | heard.id][0]
         AS taken_from,
       COLLECT {
         MATCH (variant)<-[:MUTATED_FROM*0..]-(heir)<-[:SUPPORTS|HEARD]-(evidence)
         WHERE evidence.at <= $at AND parent IS NOT NULL
         WITH evidence ORDER BY evidence.at, COUNT { (evidence)-[:DERIVED_FROM*]->() },
                                evidence.source = 'overheard', evidence.id LIMIT 1
         RETURN @link(evidence)
       }[0] AS first,
       COLLECT {
         MATCH (variant)<-[:SUPPORTS]-()<-[:BECAUSE*]-(effect)
         WHERE effect.at <= $at AND labels(effect)[0] IN ['Grudge', 'Event']
           AND effect.text IS NOT NULL
         RETURN {
           id: effect.id, kind: labels(effect)[0], text: effect.text, at: effect.at,
           npc: coalesce(effect.holder, [(effect)-[:BECAUSE]->(reason) | reason.holder][0])
         }
       } AS effects
ORDER BY variant.at, coalesce(variant.action, 0), COUNT { (variant)-[:MUTATED_FROM*]->() }, id
