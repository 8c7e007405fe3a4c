// believe(w, holder, claim, variant, account)
// Someone comes to hold a claim that is news to them.
// :gives belief evidence news_until
CALL (w, holder, claim, variant, account) {
  WITH claim {.sensitivity, .stale_at, .salience, .fading} AS story
  WITH @fresh_until(w, story, account.at) AS news_until,
       coalesce(story.fading * account.fading / 10000, story.fading, account.fading) AS fading,
       CASE WHEN w.rules.tellers_to_convince > 1 THEN nullIf(account.guessed, []) END AS suspected
  CREATE (holder)-[:BELIEVES]->(belief:Belief {
    kgsim_scope: w.scope, world: w.name, id: account.holder + '/' + account.claim, name: account.claim,
    holder: account.holder, claim: account.claim, since: account.at, action: w.action,
    rehearsed_at: account.at, confidence: account.weight, suspected: suspected, news_until: news_until,
    fading: fading, discussed: CASE WHEN account.teller IS NULL THEN [] ELSE [account.teller] END
  })-[:RESTS_ON]->(evidence:Evidence {
    @recorded(w, account, 1), outcome: 'learned', weight: account.weight,
    confidence: account.weight, suspected: suspected, guessed: nullIf(account.guessed, []),
    grade: account.grade, verbatim: account.verbatim, gist: account.gist,
    confessor: CASE WHEN account.confessed THEN account.teller END
  })-[:SUPPORTS]->(variant)
  RETURN belief, evidence, news_until
}
