// held(w, own, covers)
// What a teller would say for its belief `own`, which is its cover story if it `covers` anything.
// `basis` is the belief's evidence, `parent` the story's, and `held` the story's version.
// :gives basis parent held claim
CALL (w, own, covers) {
  MATCH (own)-[:RESTS_ON]->(basis)
  WITH basis, coalesce(CASE WHEN covers THEN @cover(own)[0] END, basis) AS parent
  MATCH (parent)-[:SUPPORTS]->(held)-[:VERSION_OF]->(claim)
  RETURN basis, parent, held, claim
}
