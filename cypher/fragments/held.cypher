// held(w, belief, covers)
// What a teller would say for its `belief`, which is its cover story if it `covers` anything.
// `basis` is the belief's evidence, `parent` the story's, and `held` the story's version.
// :gives basis parent held claim
CALL (w, @belief, covers) {
  MATCH (@belief)-[:RESTS_ON]->(basis)
  WITH basis, coalesce(CASE WHEN covers THEN @cover(@belief)[0] END, basis) AS parent
  MATCH (parent)-[:SUPPORTS]->(held)-[:VERSION_OF]->(claim)
  RETURN basis, parent, held, claim
}
