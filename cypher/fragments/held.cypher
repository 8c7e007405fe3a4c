// held()
// What the teller would say for its belief `own`, which is its cover story if it has one.
// Adds basis (the belief's evidence), parent (the story's), held and claim. The index is a shorter
// way to the claim than the edges of a version that many people hold.
MATCH (own)-[:RESTS_ON]->(basis)
WITH *, CASE WHEN covers THEN [(own)-[:COVERED_BY]->(cover) | cover][0] END AS cover
WITH *, coalesce(cover, basis) AS parent
MATCH (parent)-[:SUPPORTS]->(held)
MATCH (claim:Claim {kgsim_scope: w.scope, id: coalesce(cover.claim, own.claim)})
