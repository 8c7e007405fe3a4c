// Every version of a claim, oldest first.
// :param {scope: 1, claim: 'theft', at: 86400}
MATCH (the_claim:Claim {kgsim_scope: $scope, id: $claim})<-[:VERSION_OF]-(variant) WHERE variant.at <= $at
OPTIONAL MATCH (variant)-[mutation:MUTATED_FROM]->(parent)
RETURN variant.id AS id, parent.id AS parent, mutation.slot AS changed, variant.values AS values,
       variant.at AS at,
       COLLECT {
         MATCH (variant)<-[:SUPPORTS|HEARD]-(evidence) WHERE evidence.at <= $at
         RETURN coalesce([(evidence)-[:TOLD_BY]->(teller)
                           WHERE variant.id <> evidence.id | teller.id][0], evidence.holder)
         ORDER BY evidence.at, COUNT { (evidence)-[:DERIVED_FROM*]->() }, evidence.id LIMIT 1
       }[0] AS by
ORDER BY at, coalesce(variant.action, 0), COUNT { (variant)-[:MUTATED_FROM*]->() }, id
