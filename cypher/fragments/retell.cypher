// retell()
// One person tells another, who weighs it. The teller sees whether it was news.
// Needs w, teller, holder, place, belief_in_teller (trust), claim, own (the teller's belief),
// basis and held (its evidence and version), parent, variant and changed.
WITH w, teller, holder, claim, own, basis, parent, variant, w.now - own.rehearsed_at AS elapsed,
     place, changed, belief_in_teller,
     coalesce(basis.guessed, []) + [i IN range(0, size(claim.slots) - 1)
       WHERE variant <> held AND held.values[i] = 'unknown' AND variant.values[i] <> 'unknown'
       | claim.slots[i]] AS guessed
WITH *, @faded(own.confidence, elapsed, w.rules.confidence_half_life) * w.rules.hearsay_factor
        * (2000000 - w.rules.distrust_discount * (100 - belief_in_teller)) / 20000000000 AS weight
WITH w, teller, holder, claim, own, basis, parent, variant, {
  source: 'told', at: w.now, place: place, changed: changed, guessed: guessed,
  name: teller.name + ' told ' + holder.name,
  grade: CASE basis.grade WHEN 'suspects' THEN 'suspects' ELSE 'knows_of' END,
  weight: @least(weight, w.rules.hearsay_cap),
  verbatim: @faded(basis.verbatim, elapsed, w.rules.verbatim_half_life) * w.rules.verbatim_kept / 10000,
  gist: @faded(basis.gist, elapsed, w.rules.gist_half_life) * w.rules.gist_kept / 10000
} AS account
// Everything above was decided on the state before anybody spoke.
ORDER BY w.scope, teller.id, holder.id, claim.id
CALL (w, teller, holder, claim, own, basis, parent, variant, account) {
  @learn()
  CREATE (evidence)-[:TOLD_BY]->(teller)
  SET own.rehearsed_at = w.now
  WITH evidence, news_until, was_news
  CALL (w, holder, own, basis, was_news) {
    // A teller whose own mind has just been changed starts afresh.
    WITH own WHERE EXISTS { (own)-[:RESTS_ON]->(basis) }
    SET own.discussed = [other IN own.discussed WHERE other <> holder.id] + holder.id
    WITH own WHERE NOT was_news
    SET own.stale_tellings = coalesce(own.stale_tellings, 0) + 1
    WITH own WHERE own.stale_tellings >= w.rules.stale_after
    SET own.news_until = null
  }
  RETURN evidence, news_until
}
