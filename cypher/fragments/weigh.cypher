// weigh(w, claim, variant, parent, account, known, footing, believed)
// What someone makes of a new account of a claim. Their belief `known` rests on the evidence
// `footing`, for the version `believed`. The verdict has the `outcome`, and the grounds for it.
// :gives verdict
CALL (w, claim, variant, parent, account, known, footing, believed) {
  WITH believed.values AS old, variant.values AS new,
       @memory_time(known, account.at - known.rehearsed_at) AS silence,
       footing {.guessed, .standing, .source, .gist, .grade, .outcome, .confessor, .cleared} AS old_basis,
       coalesce(account.teller, '') AS teller_id, claim.culprit AS culprit,
       // A confession stands between hearsay and what was read, and a mere hint is like hearsay.
       CASE WHEN account.confessed THEN 1.5 WHEN account.hinted THEN 1
            ELSE @authority(account.source) END AS authority,
       coalesce(account.line, account.document) IS NOT NULL AS is_grant
  WITH *, range(0, size(old) - 1) AS positions, coalesce(old_basis.guessed, []) AS old_guesses,
       [source IN [coalesce(old_basis.standing, old_basis.source)] |
         CASE WHEN source = 'told' AND old_basis.confessor IS NOT NULL THEN 1.5 ELSE @authority(source) END
       ][0] AS old_authority,
       coalesce(old_basis.outcome = 'refuted' AND authority < 2
                OR new[culprit] IN old_basis.cleared AND authority < 3, false) AS is_ruled_out,
       // Only what this source has said of this version, since a player may have overheard hundreds.
       COLLECT {
         MATCH (known)-[:RESTS_ON|WEIGHED]->(past)
         WITH past, past {.source, .weight, .at, .number} AS given WHERE given.source = account.source
         WITH past, given ORDER BY given.number WHERE @said(past) = new
         RETURN given {.*, teller: [(past)-[:TOLD_BY]->(who) | @key(who)][0]}
       } AS alike
  // One's own story coming back adds nothing, unless it has picked up a detail that one lacked.
  // Nor does word of a document that one has read.
  WITH *, NOT coalesce(account.liar = account.holder, false)
          AND none(past IN alike WHERE coalesce(past.teller = account.teller_key, past.teller IS NULL))
          AND NOT EXISTS {
            MATCH (parent)-[:DERIVED_FROM*0..]->(mine) WHERE mine.holder = account.holder
              OR (mine.source = 'document' AND mine.document IN [(known)-[:RESTS_ON|WEIGHED]->(read) | read.document])
            MATCH (mine)-[:SUPPORTS]->(said)
            WHERE none(i IN positions WHERE said.values[i] = 'unknown' AND new[i] <> 'unknown')
          } AS counts
  // Who has named whom matters only where something is, or could become, a guess.
  WITH *, CASE WHEN old_guesses = [] AND account.guessed = [] AND NOT 'unknown' IN old THEN [] ELSE COLLECT {
            MATCH (known)-[:RESTS_ON|WEIGHED]->(past) WHERE past.weight > 0
            RETURN {teller: coalesce([(past)-[:TOLD_BY]->(who) | who.id][0], ''), values: @said(past)}
          } END + CASE WHEN counts THEN [{teller: teller_id, values: new}] ELSE [] END AS accounts,
       @quiet(claim, old_basis.gist, silence, w.rules) IS NOT NULL AND NOT is_ruled_out AS was_quiet,
       reduce(total = account.weight, past IN alike |
              @either(total, @faded(past.weight, @memory_time(known, account.at - past.at),
                                    w.rules.confidence_half_life))
       ) AS combined
  WITH *, CASE WHEN authority <= 1 THEN @least(combined, w.rules.hearsay_cap)
               ELSE account.weight END AS support,
       authority > old_authority
         OR (authority = old_authority AND authority > @authority(old_basis.source)) AS outranks,
       @grade_rank(account.grade) > @grade_rank(old_basis.grade) AS is_finer,
       // Good evidence that names nobody only corrects the story of someone who has a name.
       coalesce(authority > 1.5 AND authority > old_authority
                AND new[culprit] = 'unknown' AND old[culprit] <> 'unknown', false) AS only_corrects,
       none(i IN positions WHERE @differ(old[i], new[i])) AS agrees,
       any(i IN positions WHERE new[i] = 'unknown' AND old[i] <> 'unknown') AS is_vaguer
  // A slot that the holder cannot vouch for, and that this account fills.
  WITH *, [i IN [first IN [culprit] WHERE first IS NOT NULL] + positions
           WHERE new[i] <> 'unknown' AND CASE
             WHEN authority > 1 AND claim.slots[i] IN old_guesses THEN true
             ELSE new[i] <> old[i] AND (only_corrects OR old[i] = 'unknown' OR (
               old_authority > authority AND claim.slots[i] IN old_guesses
               AND @tellers_naming(i, new[i], accounts) > @tellers_naming(i, old[i], accounts)))
           END][0] AS gap,
       authority = old_authority AND authority > 1.5 AND agrees AS is_further_clue
  WITH *, CASE
    WHEN is_ruled_out THEN CASE WHEN counts THEN 'kept' ELSE 'repeated' END
    WHEN is_grant AND old = new AND is_finer THEN 'upgraded'
    WHEN NOT counts THEN CASE WHEN was_quiet THEN 'revived' ELSE 'repeated' END
    WHEN old = new AND (outranks OR (is_finer AND gap IS NULL)) THEN 'upgraded'
    WHEN old = new AND gap IS NULL THEN 'confirmed'
    WHEN only_corrects OR (is_further_clue AND is_vaguer)
      THEN CASE WHEN gap IS NULL THEN 'kept' ELSE 'filled' END
    // Someone who has only seen the body takes the whole of any story that fits it.
    WHEN outranks OR is_further_clue OR (old_basis.source = 'discovered' AND agrees AND NOT is_vaguer)
      THEN 'switched'
    WHEN authority = old_authority AND any(i IN positions WHERE NOT new[i] IN [old[i], 'unknown'])
         AND support > @faded(known.confidence, silence, w.rules.confidence_half_life)
      THEN 'switched'
    WHEN gap IS NOT NULL THEN 'filled'
    ELSE 'kept'
  END AS outcome
  RETURN {
    outcome: outcome, counts: counts, outranks: outranks, support: support, gap: gap,
    was_quiet: was_quiet, is_firm: authority > 1, accounts: accounts, is_grant: is_grant, authority: authority,
    old_authority: old_authority, is_finer: is_finer, culprit: culprit,
    confessor: old_basis.confessor, cleared: old_basis.cleared,
    number: COUNT { (known)-[:WEIGHED]->() } + 2
  } AS verdict
}
