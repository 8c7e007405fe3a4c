// retell()
// One person tells another, who weighs it. The teller sees whether it was news.
// Needs w, teller, holder, place, belief_in_teller (trust), own and basis (the teller's belief and
// its evidence, which a liar may lack), parent and held (the story's evidence and version), claim,
// variant, changed, line, best_grade (a rank) and said_to (the listener, if this is overheard).
WITH *, coalesce(w.now - own.rehearsed_at, 0) AS elapsed
WITH *, @faded(coalesce(own.confidence, w.rules.background_confidence), elapsed,
               w.rules.confidence_half_life) * w.rules.hearsay_factor
        * (2000000 - w.rules.distrust_discount * (100 - belief_in_teller)) / 20000000000
        * coalesce(CASE WHEN claim.heat IS NOT NULL AND parent.source = 'witnessed'
                        THEN claim.heat END, 10000) / 10000 AS weight,
     @grade_rank(basis.grade) AS own_grade, parent.liar AS liar
WITH w, teller, holder, claim, own, basis, parent, variant, {
  source: CASE WHEN said_to IS NULL THEN 'told' ELSE 'overheard' END,
  at: w.now, place: place, changed: changed, line: line, said_to: said_to, liar: liar,
  name: CASE WHEN said_to IS NULL THEN teller.name + ' told ' + holder.name
             ELSE holder.name + ' overheard ' + teller.name END,
  guessed: coalesce(parent.guessed, []) + [i IN range(0, size(claim.slots) - 1)
    WHERE variant <> held AND held.values[i] = 'unknown' AND variant.values[i] <> 'unknown'
    | claim.slots[i]],
  grade: @grade(@least(own_grade, best_grade)),
  // Nobody is taken in by their own lie.
  weight: CASE WHEN liar = holder.id THEN 0 ELSE @least(weight, w.rules.hearsay_cap) END
          * CASE WHEN said_to IS NULL THEN 10000 ELSE w.rules.overheard_factor END / 10000,
  verbatim: @faded(coalesce(basis.verbatim, 10000), elapsed, w.rules.verbatim_half_life)
            * w.rules.verbatim_kept / 10000,
  gist: @faded(coalesce(basis.gist, 10000), elapsed, w.rules.gist_half_life)
        * w.rules.gist_kept / 10000
} AS account
// Everything above was decided on the state before anybody spoke.
ORDER BY w.scope, teller.id, holder.id, claim.id, parent.id
CALL (w, teller, holder, claim, own, basis, parent, variant, account) {
  @learn()
  CREATE (evidence)-[:TOLD_BY]->(teller)
  WITH evidence, news_until, was_news
  CALL (w, holder, own, basis, parent, account, was_news) {
    WITH own WHERE own IS NOT NULL AND account.source = 'told'
    SET own.rehearsed_at = CASE WHEN parent = basis THEN w.now ELSE own.rehearsed_at END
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
