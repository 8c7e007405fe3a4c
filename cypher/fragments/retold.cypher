// retold(w, teller, holder, claim, belief, basis, parent, held, variant, how)
// The account that one person gives another, for `tick/learn`. `belief` and `basis` are the teller's
// belief and its evidence, which a liar may lack. `parent` and `held` are the story's evidence and
// version, and `variant` is what was said. `how` has the `place`, the listener's `trust` in the
// teller, the `best_grade` that it can give, and any `changed` slot, `line` and `said_to`.
// :gives account
CALL (w, teller, holder, claim, belief, basis, parent, held, variant, how) {
  WITH teller {.id, .name} AS speaker, holder {.id, .name} AS listener, claim {.id, .heat} AS story,
       belief {.rehearsed_at, .confidence, .fading} AS stand, basis {.grade, .verbatim, .gist} AS memory,
       parent {.source, .liar, .guessed} AS origin
  WITH *, coalesce(@memory_time(stand, w.now - stand.rehearsed_at), 0) AS elapsed,
       @grade_rank(memory.grade) AS rank
  WITH *, @faded(coalesce(stand.confidence, w.rules.background_confidence), elapsed,
                 w.rules.confidence_half_life) * w.rules.hearsay_factor
          * (2000000 - w.rules.distrust_discount * (100 - how.trust)) / 20000000000
          * coalesce(CASE WHEN origin.source = 'witnessed' THEN story.heat END, 10000) / 10000 AS weight
  RETURN how {
    .place, .changed, .line, .said_to, scope: w.scope, at: w.now, liar: origin.liar,
    holder: listener.id, claim: story.id, teller: speaker.id,
    holder_key: @key(holder), claim_key: @key(claim), teller_key: @key(teller), variant: @key(variant),
    parent: @key(parent), tellers_belief: @key(belief), basis: @key(basis),
    source: CASE WHEN how.said_to IS NULL THEN 'told' ELSE 'overheard' END,
    name: CASE WHEN how.said_to IS NULL THEN speaker.name + ' told ' + listener.name
               ELSE listener.name + ' overheard ' + speaker.name END,
    guessed: coalesce(origin.guessed, []) + CASE WHEN variant = held THEN [] ELSE
      [i IN range(0, size(claim.slots) - 1)
       WHERE held.values[i] = 'unknown' AND variant.values[i] <> 'unknown' | claim.slots[i]] END,
    grade: ['suspects', 'knows_of', 'knows_details', 'direct'][@least(rank, how.best_grade)],
    // Nobody is taken in by their own lie.
    weight: CASE WHEN origin.liar = listener.id THEN 0 ELSE @least(weight, w.rules.hearsay_cap) END
            * CASE WHEN how.said_to IS NULL THEN 10000 ELSE w.rules.overheard_factor END / 10000,
    verbatim: @faded(coalesce(memory.verbatim, 10000), elapsed, w.rules.verbatim_half_life)
              * w.rules.verbatim_kept / 10000,
    gist: @faded(coalesce(memory.gist, 10000), elapsed, w.rules.gist_half_life)
          * w.rules.gist_kept / 10000
  } AS account
}
