// learn()
// The one way into a mind: record an account as evidence, and make or revise the belief.
// Needs w, holder, teller (or null), claim, variant, parent (evidence or event) and account.
// Adds evidence, news_until and was_news.
OPTIONAL MATCH (known:Belief {kgsim_scope: w.scope, holder: holder.id, claim: claim.id})
USING INDEX known:Belief(kgsim_scope, holder, claim)
WITH known, @fresh_until(claim, account.at) AS fresh_until
CALL (w, holder, teller, claim, variant, parent, account, known, fresh_until) {
  WITH known WHERE known IS NULL
  WITH CASE WHEN w.rules.tellers_to_convince > 1 THEN @or_null(account.guessed) END AS suspected
  CREATE (holder)-[:BELIEVES]->(:Belief {
    kgsim_scope: w.scope, world: w.name, id: holder.id + '/' + claim.id, name: claim.id,
    holder: holder.id, claim: claim.id, since: account.at, rehearsed_at: account.at,
    confidence: account.weight, suspected: suspected, news_until: fresh_until,
    discussed: CASE WHEN teller IS NULL THEN [] ELSE [teller.id] END
  })-[:RESTS_ON]->(evidence:Evidence {
    @recorded(1), outcome: 'learned', weight: account.weight, confidence: account.weight,
    suspected: suspected, guessed: @or_null(account.guessed),
    grade: account.grade, verbatim: account.verbatim, gist: account.gist
  })-[:SUPPORTS]->(variant)
  RETURN evidence, fresh_until AS news_until, true AS was_news
  UNION ALL
  WITH known WHERE known IS NOT NULL
  @weigh()
  @revise()
  RETURN evidence, known.news_until AS news_until, @adopts(outcome) OR was_quiet AS was_news
}
CREATE (evidence)-[:DERIVED_FROM]->(parent)
