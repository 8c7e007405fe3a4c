// Who first told whom: the account by which each person first heard of a claim.
MATCH (:Claim {world: $world, id: $claim})<-[:VERSION_OF]-()<-[:SUPPORTS]-(first {number: 1})
MATCH trail = (first)-[:DERIVED_FROM*]->(:Event)
RETURN trail ORDER BY first.at, first.id LIMIT 100
