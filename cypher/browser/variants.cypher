// The tree of a claim's versions.
MATCH (:Claim {world: $world, id: $claim})<-[:VERSION_OF]-(variant)
MATCH tree = (variant)-[:MUTATED_FROM*0..1]->()
RETURN tree LIMIT 200
