// weigh(w, claim, variant, parent, account, known, basis, held)
// What someone makes of a new account of a claim. It gives the version `variant`, and comes from the
// evidence `parent`. Their belief `known` rests on the evidence `basis`, for the version `held`.
// The verdict has one of the outcomes that docs/rules.md lists, and what `revise` needs to act on it.
// :gives verdict
CALL (w, claim, variant, parent, account, known, basis, held) {
  // A version has a value for each slot, and `culprit` is the position of the slot that says who did it.
  WITH held.values AS old, variant.values AS new, claim.culprit AS culprit,
       basis {.guessed, .source, .gist, .grade, .outcome, .confessor, .cleared} AS grounds,
       // A belief that has since taken in a detail still has the standing of its main source.
       coalesce(basis.standing, basis.source) AS old_source,
       @memory_time(known, account.at - known.rehearsed_at) AS silence,
       coalesce(account.line, account.document) IS NOT NULL AS is_grant

  // 1. Rank the two sources: 3 is seen, 2 read or known, 1.5 confessed, 1 told and 0 overheard.
  // A document that only gives grounds for suspicion ranks as told.
  WITH *, CASE WHEN account.confessed THEN 1.5 WHEN account.hinted THEN 1
               ELSE @authority(account.source) END AS authority,
       CASE WHEN old_source = 'told' AND grounds.confessor IS NOT NULL THEN 1.5
            ELSE @authority(old_source) END AS old_authority,
       range(0, size(old) - 1) AS positions, coalesce(grounds.guessed, []) AS old_guesses

  // 2. Compare the account with the belief.
  WITH *, none(i IN positions WHERE @differ(old[i], new[i])) AS agrees,
       any(i IN positions WHERE new[i] = 'unknown' AND old[i] <> 'unknown') AS is_vaguer,
       @grade_rank(account.grade) > @grade_rank(grounds.grade) AS is_finer,
       // An equal source is better too, if the belief's latest evidence falls short of its standing.
       authority > old_authority
         OR (authority = old_authority AND authority > @authority(grounds.source)) AS outranks,
       // Clues add up: one that names no culprit must not wipe out a name that its finder has.
       coalesce(authority >= 2 AND authority > old_authority
                AND new[culprit] = 'unknown' AND old[culprit] <> 'unknown', false) AS only_corrects,
       // It takes more than hearsay to bring back a refuted story, and one's own eyes for a cleared name.
       coalesce(grounds.outcome = 'refuted' AND authority < 2
                OR new[culprit] IN grounds.cleared AND authority < 3, false) AS is_ruled_out,
       @accounts_alike(known, account.source, new) AS alike

  // 3. Ask whether it counts. Nobody grows surer from their own lie, from the same teller saying the
  // same again, or from a story that began with what they know already.
  WITH *, NOT coalesce(account.liar = account.holder, false)
          AND none(past IN alike WHERE coalesce(past.teller = account.teller_key, past.teller IS NULL))
          AND NOT @comes_back(parent, account.holder, known, new, positions) AS counts,
       // Even an account that does not count brings a dormant or forgotten story back to mind.
       @quiet(claim, grounds.gist, silence, w.rules) IS NOT NULL AND NOT is_ruled_out AS was_quiet,
       // Tellers of one version bear each other out, as far as their words are remembered.
       reduce(total = account.weight, past IN alike | @either(total,
         @faded(past.weight, @memory_time(known, account.at - past.at), w.rules.confidence_half_life)
       )) AS combined

  // 4. Find the new version's support. Only hearsay adds up, and never to certainty.
  WITH *, CASE WHEN authority <= 1 THEN @least(combined, w.rules.hearsay_cap) ELSE account.weight END AS support,
       // Who has named whom matters only where something is, or could become, a guess.
       CASE WHEN old_guesses = [] AND account.guessed = [] AND NOT 'unknown' IN old THEN [] ELSE COLLECT {
         MATCH (known)-[:RESTS_ON|WEIGHED]->(past) WHERE past.weight > 0
         RETURN {teller: coalesce([(past)-[:TOLD_BY]->(who) | who.id][0], ''), values: @said(past)}
       } END + CASE WHEN counts THEN [{teller: coalesce(account.teller, ''), values: new}] ELSE [] END AS accounts

  // 5. Find the first gap that it could fill, or null. A culprit's name is taken before any other.
  WITH *, [i IN [first IN [culprit] WHERE first IS NOT NULL] + positions WHERE new[i] <> 'unknown' AND CASE
         // More than hearsay settles a guess, even by bearing it out.
         WHEN authority > 1 AND claim.slots[i] IN old_guesses THEN true
         ELSE new[i] <> old[i] AND (only_corrects OR old[i] = 'unknown' OR (
           // An eyewitness's suspicion moves to the name that more tellers give.
           old_authority > authority AND claim.slots[i] IN old_guesses
           AND @tellers_naming(i, new[i], accounts) > @tellers_naming(i, old[i], accounts)))
       END][0] AS gap,
       authority = old_authority AND authority >= 2 AND agrees AS is_further_clue

  // 6. Decide. The first line that fits gives the outcome.
  RETURN {
    outcome: CASE
      WHEN is_ruled_out THEN CASE WHEN counts THEN 'kept' ELSE 'repeated' END
      // A line or a document gives the grade that its writer meant, even if it says nothing new.
      WHEN is_grant AND old = new AND is_finer THEN 'upgraded'
      WHEN NOT counts THEN CASE WHEN was_quiet THEN 'revived' ELSE 'repeated' END
      // The same version, from a better source or at a higher grade, or else from a new teller.
      WHEN old = new AND (outranks OR (is_finer AND gap IS NULL)) THEN 'upgraded'
      WHEN old = new AND gap IS NULL THEN 'confirmed'
      // A clue that leaves a detail open can only add to what its finder knew.
      WHEN only_corrects OR (is_further_clue AND is_vaguer)
        THEN CASE WHEN gap IS NULL THEN 'kept' ELSE 'filled' END
      // A better source wins. Someone who has only seen the body takes any whole story that fits it.
      WHEN outranks OR is_further_clue OR (grounds.source = 'discovered' AND agrees AND NOT is_vaguer)
        THEN 'switched'
      // An equal source wins by more support, unless its version is merely vaguer.
      WHEN authority = old_authority AND any(i IN positions WHERE NOT new[i] IN [old[i], 'unknown'])
           AND support > @faded(known.confidence, silence, w.rules.confidence_half_life)
        THEN 'switched'
      // A losing version may still name what the listener does not know.
      WHEN gap IS NOT NULL THEN 'filled'
      ELSE 'kept'
    END,
    counts: counts, was_quiet: was_quiet, support: support, accounts: accounts, gap: gap,
    authority: authority, old_authority: old_authority, outranks: outranks, is_firm: authority > 1,
    is_finer: is_finer, is_grant: is_grant,
    culprit: culprit, confessor: grounds.confessor, cleared: grounds.cleared,
    number: COUNT { (known)-[:WEIGHED]->() } + 2
  } AS verdict
}
