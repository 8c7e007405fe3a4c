// beliefs_to_judge(phase)
// The beliefs that have just had new evidence, as they now stand, if a phase concerns them.
// A row is `forced` on a phase that its claim does not call for.
// :gives w claim holder belief basis held
CALL () {
  UNWIND $beliefs AS news
  WITH news, @world(news.scope) AS w
  @find(claim, Claim, w.scope, news.claim)
  WHERE news.forced <> (@phase IN claim.sways)
  UNWIND news.holders AS holder_id
  @find_belief(belief, w.scope, holder_id, news.claim)
  MATCH (holder)-[:BELIEVES]->(belief)-[:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
  RETURN w, claim, holder, belief, basis, held
}
