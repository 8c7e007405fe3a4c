// held(w, own, covers)
// What a teller would say for its belief `own`, which is its cover story if it `covers` anything.
// `basis` is the belief's evidence, `parent` the story's, and `held` the story's version.
// :gives basis parent held claim
CALL (w, own, covers) {
  MATCH (own)-[:RESTS_ON]->(basis)
  WITH *, CASE WHEN covers THEN [(own)-[:COVERED_BY]->(cover) | cover][0] END AS cover
  WITH *, coalesce(cover, basis) AS parent
  MATCH (parent)-[:SUPPORTS]->(held)
  // The index is a shorter way to the claim than the edges of a version that many people hold.
  @find(claim, Claim, w.scope, coalesce(cover.claim, own.claim))
  RETURN basis, parent, held, claim
}
