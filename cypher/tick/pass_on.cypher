// Claims are passed on word for word: in a line, an answer, a disclosure or a player's action.
// `lie` names the act of lying. Without one, a cover story stands in, unless a line or a slip
// (`is_frank`) says the truth. `heard` names an account of the teller's to pass on in place of their
// belief. A hush stops only what `is_volunteered`.
// :rows tellings => [{scope: 1, teller: 'ada', holder: 'ben', claim: 'theft', place: 'inn',
//   best_grade: 1, line: null, lie: null}]
// :columns scope: int, was: list[Row], accounts: list[Account]
UNWIND $tellings AS t
WITH t, @world(t.scope) AS w
@find(teller, NPC, w.scope, t.teller)
@find(holder, NPC, w.scope, t.holder)
WHERE teller.rattled IS NULL AND holder.rattled IS NULL
OPTIONAL @find_belief(belief, w.scope, t.teller, t.claim)
WITH t, w, teller, holder, belief, [(belief)-[:RESTS_ON]->(basis) | basis][0] AS basis, COLLECT {
  @find(the_event, Event, w.scope, t.lie)
  MATCH (the_event)<-[:DERIVED_FROM]-(link {claim: t.claim})
  RETURN link
} + CASE WHEN t.line IS NULL AND t.is_frank IS NULL
         THEN coalesce(@cover(belief), []) ELSE [] END
  + coalesce([(belief)-[:RESTS_ON|WEIGHED]->(piece {id: t.heard}) | piece], []) AS stand_ins
WITH *, coalesce(stand_ins[0], basis) AS parent
WITH *, @version_given(parent, t.heard IS NOT NULL) AS held
MATCH (held)-[:VERSION_OF]->(claim)
WHERE t.is_volunteered IS NULL OR NOT (@hushed(w, teller, claim) OR parent.only_if_asked IS NOT NULL)
WITH w, teller, holder, claim, belief, basis, parent, held, held AS variant,
     t {.place, .line, .best_grade, .heard, .guessed, said_to: null, trust: @trust(holder, teller)} AS how
@retold(w, teller, holder, claim, belief, basis, parent, held, variant, how)
WITH *, held.values[claim.culprit] = teller.id AS confesses
// Whoever has owned up has no more use for a cover story.
FOREACH (covering IN CASE WHEN confesses AND parent = basis
                          THEN [(belief)-[edge:COVERED_BY]->() WHERE edge.dropped_at IS NULL | edge] END |
  @drop(w, covering))
WITH w, belief, parent, CASE
  WHEN confesses THEN account {
    .*, confessed: true, weight: @least(w.rules.confession_confidence, w.rules.hearsay_cap),
    guessed: [slot IN account.guessed WHERE slot <> claim.slots[claim.culprit]]
  }
  WHEN how.heard IS NOT NULL THEN account {
    .*, is_hearsay: true, guessed: how.guessed,
    weight: account.weight * @least(parent.weight, belief.confidence) / belief.confidence
  } ELSE account END AS account
ORDER BY w.scope, account.teller, account.holder, account.claim, parent.id
RETURN w.scope AS scope, [told IN collect(DISTINCT belief) | @belief_was(told)] AS was,
       collect(account) AS accounts
