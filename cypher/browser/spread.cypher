// Who first told whom: how twelve of the first people came to hear of a claim.
MATCH (:Claim {world: $world, id: $claim})<-[:VERSION_OF]-()<-[:SUPPORTS]-(first {number: 1})
// Witnesses who told nobody come last, or a crowd of them would fill the picture.
WITH first ORDER BY EXISTS { (first)-[:DERIVED_FROM]->(:Event) }, first.at, first.id LIMIT 12
MATCH trail = (source:Evidence)<-[:DERIVED_FROM*0..]-(first)
WHERE EXISTS { (source)-[:DERIVED_FROM]->(:Event) }
// Branch by branch, since Browser lays nodes out in the order that they come.
RETURN first.holder AS who, first.name AS how, trail ORDER BY [step IN nodes(trail) | step.id]
