// claims_held(w, npc, claims)
// Those of the claims that someone has come by, each as they hold it.
COLLECT {
  UNWIND @claims AS id
  @find_belief(belief, w.scope, @npc.id, id)
  MATCH (belief)-[:RESTS_ON]->(basis)-[:SUPPORTS]->(held)-[:VERSION_OF]->(claim)
  WITH *, @memory_time(belief, w.now - belief.rehearsed_at) AS silence WHERE belief.confidence > 0
  RETURN {
    claim: id, grade: basis.grade, variant: held.id, values: held.values, guessed: basis.guessed,
    confessed_by: [(belief)-[:RESTS_ON|WEIGHED]->({confessed: true})-[:TOLD_BY]->(who) | who.id],
    confidence: @faded(belief.confidence, silence, w.rules.confidence_half_life),
    forgotten: coalesce(@quiet(claim, basis.gist, silence, w.rules), '') = 'forgotten'
  }
}
