// People who hear that they did a deed deny it and resent the teller, the guilty as the innocent,
// unless they have confessed to that teller. The innocent also rule themselves out.
// :rows evidence => [{scope: 1, claim: 7, belief: 8, evidence: 9, face: 'ada', is_true: false}]
// :columns scope: int, was: list[Row], concluded: list[Row], denials: list[Row], entries: list[Row],
//   checks: list[StanceCheck], touched: list[str]
UNWIND $evidence AS e
WITH e, @world(e.scope) AS w
@find_by_key(claim, e.claim)
@find_by_key(belief, e.belief)
@find_by_key(charge, e.evidence)
MATCH (holder)-[:BELIEVES]->(belief)
WITH *, [(charge)-[:TOLD_BY]->(teller) WHERE NOT (holder.player OR @has_confessed(belief, teller.id))
         | teller][0] AS teller
WITH *, CASE WHEN teller IS NOT NULL THEN @regarded(w, teller, charge.seemed) END AS accuser
ORDER BY w.scope, belief.id, charge.number
CALL (w, e, claim, belief, holder) {
  MATCH (belief)-[resting:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
  WITH *, @role_of(claim, held.values, [e.face]) AS role, @belief_was(belief) AS was
  WHERE role IS NOT NULL AND NOT e.is_true
  @rule_out(w, claim, belief, resting, basis, held, role,
            (holder.name + ' had not done it, and so dropped the name'), true)
  RETURN collect(was)[0] AS was, collect(@concluded(claim, belief, conclusion, branched))[0] AS concluded
}
CALL (w, claim, belief, holder, charge, accuser) {
  WITH {trust: -w.rules.accused_trust} AS change, w.rules.accused_grudge AS severity,
       belief.id + '/slander/' + accuser.id AS id
  WHERE id IS NOT NULL AND NOT EXISTS { (holder)-[:RESENTS]->(old) WHERE old.id = id }
  CREATE (holder)-[:RESENTS]->(grudge:Grudge {
    world: w.name, id: id, name: holder.name + ' against ' + accuser.name, holder: holder.id,
    against: accuser.id, victim: holder.id, claim: claim.id, severity: severity, slander: true,
    at: w.now, action: w.action, sore_until: @sore_until(w, severity, w.now),
    text: holder.name + ' resents being accused by ' + accuser.name
  })-[:BECAUSE]->(charge)
  WITH *, holder {label: 'NPC', .id, .sore_until} AS calm
  SET holder.sore_until = @most(holder.sore_until, grudge.sore_until)
  WITH *
  @shift(w, holder, accuser, change, grudge, claim.id)
  RETURN collect(calm)[0] AS holder_was, collect(@noted(grudge))[0] AS entry,
         collect(@stance_check(w, holder.id, accuser.id, charge, claim.id))[0] AS check
}
RETURN w.scope AS scope, collect(was) + collect(holder_was) AS was, collect(concluded) AS concluded,
       collect(CASE WHEN teller IS NOT NULL AND charge.source = 'told'
                    THEN {speaker: holder.id, listener: teller.id} END) AS denials,
       collect(entry) AS entries, collect(check) AS checks, collect(holder_was.id) AS touched
