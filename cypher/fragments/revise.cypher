// revise(w, claim, variant, account, known, resting, footing, believed, verdict)
// Record an account as evidence, and change the belief `known` as the verdict on it says.
// :gives evidence was_news
CALL (w, claim, variant, account, known, resting, footing, believed, verdict) {
  WITH verdict.outcome AS outcome, verdict.gap AS gap, believed.values AS old, variant.values AS new,
       coalesce(footing.guessed, []) AS old_guesses,
       verdict.outcome = 'switched' AND footing.source IN ['discovered', 'implied'] AS is_outline
  WITH *, @adopts(outcome) AS adopted, outcome IN ['switched', 'filled'] AS changed_mind,
       CASE WHEN outcome = 'switched' THEN new
            WHEN outcome <> 'filled' THEN old
            // Good evidence that fits all that the holder is sure of fills every gap at once.
            WHEN verdict.is_firm AND all(i IN range(0, size(old) - 1) WHERE old[i] IN [new[i], 'unknown']
                                         OR (claim.slots[i] IN old_guesses AND new[i] <> 'unknown')) THEN new
            ELSE old[..gap] + [new[gap]] + old[gap + 1..] END AS values,
       CASE WHEN outcome = 'filled' OR (outcome = 'upgraded' AND NOT verdict.outranks) THEN footing
            ELSE account END AS memory,
       @least(@either(known.confidence, account.weight), w.rules.hearsay_cap) AS corroborated
  WITH *, CASE
         WHEN outcome = 'switched' THEN verdict.support
         WHEN outcome = 'upgraded' AND verdict.outranks THEN @most(known.confidence, verdict.support)
         WHEN verdict.counts AND outcome IN ['confirmed', 'upgraded']
           THEN @most(known.confidence, corroborated)
         ELSE known.confidence
       END AS confidence,
       [i IN range(0, size(new) - 1) WHERE CASE
         WHEN adopted AND verdict.is_firm AND values[i] = new[i] THEN false
         WHEN NOT adopted OR (outcome = 'filled' AND i <> gap) THEN claim.slots[i] IN old_guesses
         ELSE verdict.authority <= 1 AND values[i] <> 'unknown' AND (
           outcome = 'filled' OR (old[i] = 'unknown' AND NOT is_outline) OR claim.slots[i] IN account.guessed
           OR (values[i] = old[i] AND claim.slots[i] IN old_guesses))
       END] AS guesses
  WITH *, @or_null([i IN guesses
                     WHERE @tellers_naming(i, values[i], verdict.accounts)
                           < w.rules.tellers_to_convince
                     | claim.slots[i]]) AS suspected,
       adopted OR verdict.was_quiet AS reawakened, confidence > known.confidence AS surer
  CREATE (evidence:Evidence {
    @recorded(w, account, verdict.number), outcome: outcome,
    confidence: confidence, suspected: suspected,
    weight: CASE WHEN verdict.counts THEN account.weight ELSE 0 END,
    guessed: @or_null(account.guessed),
    given_grade: CASE WHEN verdict.culprit IS NOT NULL THEN account.grade END
  })
  SET known.confidence = confidence,
      known.suspected = suspected,
      known.rehearsed_at = CASE outcome WHEN 'repeated' THEN known.rehearsed_at ELSE account.at END,
      known.news_until = CASE WHEN reawakened OR (surer AND known.news_until IS NOT NULL)
                              THEN coalesce(@fresh_until(w, claim, account.at), known.news_until)
                              ELSE known.news_until END,
      known.stale_tellings = CASE WHEN NOT reawakened THEN known.stale_tellings END,
      // A listener who holds to another version has yet to put it to the teller.
      known.discussed = [other IN known.discussed
                          WHERE NOT changed_mind
                            AND (other <> coalesce(account.teller, '') OR values <> new)]
                        + CASE WHEN account.teller IS NOT NULL AND values = new
                               THEN [account.teller] ELSE [] END
  FOREACH (_ IN CASE WHEN adopted THEN [1] ELSE [] END |
    SET evidence += {
      // Only a change of mind can lower the grade, and a grant never does.
      grade: CASE WHEN outcome = 'switched' AND NOT verdict.is_grant THEN account.grade
                  WHEN verdict.is_finer AND (outcome <> 'filled' OR (verdict.is_firm AND values = new))
                    THEN account.grade
                  ELSE footing.grade END,
      given_guesses: CASE WHEN verdict.culprit IS NOT NULL THEN account.guessed END,
      verbatim: memory.verbatim, gist: memory.gist,
      guessed: @or_null([i IN guesses | claim.slots[i]]),
      standing: CASE WHEN (verdict.old_authority > verdict.authority AND outcome <> 'switched')
                       OR (verdict.old_authority < verdict.authority AND outcome = 'filled')
                     THEN coalesce(footing.standing, footing.source) END,
      confessor: [who IN [CASE WHEN account.confessed THEN account.teller END, verdict.confessor]
                  WHERE who = values[verdict.culprit]][0],
      cleared: verdict.cleared
    }
    DELETE resting
    CREATE (footing)<-[:WEIGHED]-(known)-[:RESTS_ON]->(evidence))
  FOREACH (_ IN CASE WHEN adopted THEN [] ELSE [1] END | CREATE (known)-[:WEIGHED]->(evidence))
  WITH *, outcome = 'filled' AND values <> new AS blended
  FOREACH (_ IN CASE WHEN blended THEN [] ELSE [1] END | CREATE (evidence)-[:SUPPORTS]->(variant))
  FOREACH (_ IN CASE WHEN blended AND values = old THEN [1] ELSE [] END |
    CREATE (variant)<-[:HEARD]-(evidence)-[:SUPPORTS]->(believed))
  FOREACH (word IN CASE WHEN blended AND values <> old THEN [new[gap]] ELSE [] END |
    @branch(w, claim, believed, evidence.id, gap, new[gap], word, account.at)
    CREATE (variant)<-[:HEARD]-(evidence)-[:SUPPORTS]->(branched))
  RETURN evidence, reawakened AS was_news
}
