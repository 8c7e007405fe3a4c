// The tree of every change to a claim, whether or not anyone holds it.
MATCH (:Claim {world: $world, id: $claim})<-[:VERSION_OF]-(variant)
MATCH tree = (variant)-[:MUTATED_FROM*0..1]->()
RETURN tree LIMIT 200
