// held()
// Adds basis, held and claim for the belief `own`. The index is a shorter way to the claim than
// the edges of a version that many people hold.
MATCH (own)-[:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
MATCH (claim:Claim {kgsim_scope: w.scope, id: own.claim})
