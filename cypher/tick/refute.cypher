// Of two facts that exclude each other, people drop the one for which they have the worse evidence,
// if what they have for the other is more than hearsay.
// :rows evidence => [{scope: 1, claim: 7, belief: 8, evidence: 9}]
// :columns scope: int, was: list[Row], concluded: list[Row]
UNWIND $evidence AS e
WITH e, @world(e.scope) AS w
@find_by_key(about, e.claim)
@find_by_key(changed, e.belief)
UNWIND about.excludes AS id
@find_belief(related, w.scope, changed.holder, id)
UNWIND [[changed, related], [related, changed]] AS pair
WITH w, pair[0] AS belief, pair[1] AS rival ORDER BY w.scope, belief.id, rival.id
CALL (w, belief, rival) {
  MATCH (holder)-[:BELIEVES]->(belief)-[resting:RESTS_ON]->(basis)-[:SUPPORTS]->(held)-[:VERSION_OF]->(claim)
  MATCH (rival)-[:RESTS_ON]->(proof)
  WHERE belief.confidence > 0 AND rival.confidence > 0 AND @strength(proof) > (@most(@strength(basis), 1))
  WITH *, @belief_was(belief) AS was
  @conclude(w, belief, resting, basis, held, {
    outcome: 'refuted', name: holder.name + ' had better evidence, and dropped the story', confidence: 0
  })
  CREATE (conclusion)-[:GROUNDED_ON]->(proof)
  SET belief.news_until = null
  RETURN was, @concluded(claim, belief, conclusion, held) AS concluded
}
RETURN w.scope AS scope, collect(was) AS was, collect(concluded) AS concluded
