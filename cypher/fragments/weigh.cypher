// weigh(w, holder, claim, variant, parent, account, known, footing, believed)
// What someone makes of a new account of a claim. Their belief `known` rests on the evidence
// `footing`, for the version `believed`. The verdict has the `outcome`, and the grounds for it.
// :gives verdict
CALL (w, holder, claim, variant, parent, account, known, footing, believed) {
  WITH range(0, size(claim.slots) - 1) AS positions,
       believed.values AS old, variant.values AS new, account.at - known.rehearsed_at AS silence,
       coalesce(footing.guessed, []) AS old_guesses, coalesce(account.teller, '') AS teller_id,
       @authority(account.source) AS authority,
       coalesce(account.line, account.document) IS NOT NULL AS is_grant,
       @authority(coalesce(footing.standing, footing.source)) AS old_authority,
       COLLECT {
         MATCH (known)-[:RESTS_ON|WEIGHED]->(past)-[:SUPPORTS]->(supported)
         RETURN past {
           .source, .weight, .at, teller: coalesce([(past)-[:TOLD_BY]->(who) | who.id][0], ''),
           values: coalesce([(past)-[:HEARD]->(heard) | heard.values][0], supported.values)
         } AS given ORDER BY past.number
       } AS history
  // One's own story coming back adds nothing, unless it has picked up a detail that one lacked.
  WITH *, NOT coalesce(account.liar = holder.id, false)
          AND none(past IN history
                   WHERE past.teller = teller_id AND past.source = account.source
                     AND past.values = new)
          AND NOT EXISTS {
            MATCH (parent)-[:DERIVED_FROM*0..]->(mine)-[:SUPPORTS]->(said)
            WHERE mine.holder = holder.id
              AND none(i IN positions WHERE said.values[i] = 'unknown' AND new[i] <> 'unknown')
          } AS counts
  WITH *, [past IN history WHERE past.weight > 0]
          + CASE WHEN counts THEN [{teller: teller_id, values: new}] ELSE [] END AS accounts,
       @quiet(claim, footing.gist, silence, w.rules) IS NOT NULL AS was_quiet,
       reduce(total = account.weight,
              past IN [past IN history WHERE past.values = new AND past.source = account.source] |
              @either(total, @faded(past.weight, account.at - past.at, w.rules.confidence_half_life))
       ) AS combined
  WITH *, CASE WHEN authority <= 1 THEN @least(combined, w.rules.hearsay_cap)
               ELSE account.weight END AS support,
       authority > old_authority
         OR (authority = old_authority AND authority > @authority(footing.source)) AS outranks,
       // A slot that the holder cannot vouch for, and that this account fills.
       [i IN positions WHERE NOT new[i] IN [old[i], 'unknown'] AND (
          old[i] = 'unknown' OR (
            old_authority > authority AND claim.slots[i] IN old_guesses
            AND @tellers_naming(i, new[i], accounts) > @tellers_naming(i, old[i], accounts)))
       ][0] AS gap
  WITH *, CASE
    WHEN is_grant AND old = new AND @grade_rank(account.grade) > @grade_rank(footing.grade)
      THEN 'upgraded'
    WHEN NOT counts THEN CASE WHEN was_quiet THEN 'revived' ELSE 'repeated' END
    WHEN old = new AND (outranks OR @grade_rank(account.grade) > @grade_rank(footing.grade))
      THEN 'upgraded'
    WHEN old = new THEN 'confirmed'
    WHEN outranks THEN 'switched'
    WHEN authority = old_authority AND any(i IN positions WHERE NOT new[i] IN [old[i], 'unknown'])
         AND support > @faded(known.confidence, silence, w.rules.confidence_half_life)
      THEN 'switched'
    WHEN gap IS NOT NULL THEN 'filled'
    ELSE 'kept'
  END AS outcome
  RETURN {
    outcome: outcome, counts: counts, outranks: outranks, support: support, gap: gap,
    was_quiet: was_quiet, accounts: accounts, is_grant: is_grant, authority: authority,
    old_authority: old_authority, number: size(history) + 1
  } AS verdict
}
