// revise(w, claim, variant, account, known, resting, basis, held, verdict)
// Record an account as evidence, and change the belief `known` as the verdict of `weigh` says.
// `resting` is the edge from that belief to its evidence `basis`.
// :gives evidence was_news
CALL (w, claim, variant, account, known, resting, basis, held, verdict) {
  WITH verdict.outcome AS outcome, verdict.gap AS gap, held.values AS old, variant.values AS new,
       coalesce(basis.guessed, []) AS old_guesses,
       // Someone who only knew that there had been a death is not guessing when they take the whole story.
       verdict.outcome = 'switched' AND basis.source IN ['discovered', 'implied'] AS was_outline

  // 1. Work out the version that they now hold. An `adopted` account is what the belief will rest on.
  WITH *, @adopts(outcome) AS adopted,
       CASE WHEN outcome = 'switched' THEN new
            WHEN outcome <> 'filled' THEN old
            // A clue or a confession that fits all that they were sure of fills every gap at once.
            WHEN verdict.is_firm AND all(i IN range(0, size(old) - 1) WHERE old[i] IN [new[i], 'unknown']
                                         OR (claim.slots[i] IN old_guesses AND new[i] <> 'unknown')) THEN new
            ELSE old[..gap] + [new[gap]] + old[gap + 1..] END AS values,
       // Taking in a detail or a grade leaves the story as well remembered as it was.
       CASE WHEN outcome = 'filled' OR (outcome = 'upgraded' AND NOT verdict.outranks) THEN basis
            ELSE account END AS memory,
       @least(@either(known.confidence, account.weight), w.rules.hearsay_cap) AS corroborated

  // 2. Work out how sure they are. Only a change of version can make them less so.
  WITH *, CASE
         WHEN outcome = 'switched' THEN verdict.support
         WHEN outcome = 'upgraded' AND verdict.outranks THEN @most(known.confidence, verdict.support)
         WHEN verdict.counts AND outcome IN ['confirmed', 'upgraded'] THEN @most(known.confidence, corroborated)
         ELSE known.confidence
       END AS confidence,
       // And which slots are guesses.
       [i IN range(0, size(new) - 1) WHERE CASE
         // More than hearsay settles a slot.
         WHEN adopted AND verdict.is_firm AND values[i] = new[i] THEN false
         // One that the account has not touched stays as it was.
         WHEN NOT adopted OR (outcome = 'filled' AND i <> gap) THEN claim.slots[i] IN old_guesses
         // What enters an unknown slot by hearsay is a guess, and stays so down the chain.
         ELSE NOT verdict.is_firm AND values[i] <> 'unknown' AND (
           outcome = 'filled' OR (old[i] = 'unknown' AND NOT was_outline) OR claim.slots[i] IN account.guessed
           OR (values[i] = old[i] AND claim.slots[i] IN old_guesses))
       END] AS guesses

  // 3. A guess is only suspected, until enough tellers have given it.
  WITH *, nullIf([i IN guesses WHERE @tellers_naming(i, values[i], verdict.accounts) < w.rules.tellers_to_convince
                  | claim.slots[i]], []) AS suspected,
       adopted OR verdict.was_quiet AS was_news, confidence > known.confidence AS surer

  // 4. Keep the account, whatever came of it, so that the past can be read from the evidence alone.
  CREATE (evidence:Evidence {
    @recorded(w, account, verdict.number), outcome: outcome, confidence: confidence, suspected: suspected,
    weight: CASE WHEN verdict.counts THEN account.weight ELSE 0 END, guessed: nullIf(account.guessed, []),
    given_grade: CASE WHEN verdict.culprit IS NOT NULL THEN account.grade END
  })

  // 5. Bring the belief up to date. Growing surer keeps a story in the news, but cannot bring it back.
  SET known.confidence = confidence,
      known.suspected = suspected,
      known.rehearsed_at = CASE outcome WHEN 'repeated' THEN known.rehearsed_at ELSE account.at END,
      known.news_until = CASE WHEN was_news OR (surer AND known.news_until IS NOT NULL)
                              THEN coalesce(@fresh_until(w, claim, account.at), known.news_until)
                              ELSE known.news_until END,
      known.stale_tellings = CASE WHEN NOT was_news THEN known.stale_tellings END,
      // A new version has been discussed with nobody. Whoever holds to another has yet to put it to the teller.
      known.discussed = [other IN known.discussed WHERE NOT outcome IN ['switched', 'filled']
                                                    AND (other <> coalesce(account.teller, '') OR values <> new)]
                        + CASE WHEN account.teller IS NOT NULL AND values = new THEN [account.teller] ELSE [] END

  // 6. Rest the belief on an adopted account, and file any other as weighed. FOREACH serves as an "if".
  FOREACH (_ IN CASE WHEN adopted THEN [1] ELSE [] END |
    SET evidence += {
      // Only a change of version can lower the grade, and a line or a document never does.
      grade: CASE WHEN outcome = 'switched' AND NOT verdict.is_grant
                    OR verdict.is_finer AND (outcome <> 'filled' OR (verdict.is_firm AND values = new))
                  THEN account.grade ELSE basis.grade END,
      verbatim: memory.verbatim, gist: memory.gist,
      guessed: nullIf([i IN guesses | claim.slots[i]], []),
      given_guesses: CASE WHEN verdict.culprit IS NOT NULL THEN account.guessed END,
      // The belief keeps the standing of its main source: an eyewitness who takes a name is one still.
      standing: CASE WHEN (verdict.old_authority > verdict.authority AND outcome <> 'switched')
                       OR (verdict.old_authority < verdict.authority AND outcome = 'filled')
                     THEN coalesce(basis.standing, basis.source) END,
      // A confession holds for as long as the story names whoever made it.
      confessor: [who IN [CASE WHEN account.confessed THEN account.teller END, verdict.confessor]
                  WHERE who = values[verdict.culprit]][0],
      cleared: verdict.cleared
    }
    DELETE resting
    CREATE (basis)<-[:WEIGHED]-(known)-[:RESTS_ON]->(evidence))
  FOREACH (_ IN CASE WHEN adopted THEN [] ELSE [1] END | CREATE (known)-[:WEIGHED]->(evidence))

  // 7. Link the evidence to its version. If they took just one slot, it supports their own version
  // with that slot in it, which may be a new variant, and HEARD leads to what was said.
  WITH *, outcome = 'filled' AND values <> new AS blended
  FOREACH (_ IN CASE WHEN blended THEN [] ELSE [1] END | CREATE (evidence)-[:SUPPORTS]->(variant))
  FOREACH (_ IN CASE WHEN blended AND values = old THEN [1] ELSE [] END |
    CREATE (variant)<-[:HEARD]-(evidence)-[:SUPPORTS]->(held))
  FOREACH (word IN CASE WHEN blended AND values <> old THEN [new[gap]] ELSE [] END |
    @branch(w, claim, held, evidence.id, gap, word, word, account.at)
    CREATE (variant)<-[:HEARD]-(evidence)-[:SUPPORTS]->(branched))
  RETURN evidence, was_news
}
