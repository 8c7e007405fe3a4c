// stance(w, npc, other)
// How one person regards another at the time w.now. `met` lists the breakpoints whose conditions
// hold, of which the first is theirs. `undone` has the shifts that came later.
// :gives tie undone ledger axes met
CALL (w, @npc, @other) {
  WITH [(@npc)-[tie:TRUSTS]->(@other) | tie][0] AS tie, COLLECT {
    MATCH (@npc)-[:OWES|OWED_TO]-(owed)
    WHERE @other.id IN [owed.debtor, owed.creditor] AND owed.made_at <= w.now
      AND coalesce(owed.resolved_at > w.now, true)
      // A betrayal behind one's back weighs nothing until one hears who did it.
      AND (owed.kind <> 'betrayal' OR owed.claim IS NULL OR owed.debtor = @npc.id OR EXISTS {
        MATCH (@npc)-[charge:CONCERNED_BY {kind: 'charge', claim: owed.claim, subject: owed.debtor}]->()
        WHERE charge.at <= w.now AND coalesce(charge.dropped_at > w.now, true)
      })
    RETURN owed ORDER BY owed.made_at, owed.id
  } AS ledger, CASE WHEN w.is_past THEN
    [(@npc)-[later:SHIFTED]->() WHERE later.toward = @other.id AND later.at > w.now | later]
    ELSE [] END AS undone
  WITH *, coalesce(properties(tie), @outlook(@npc)) AS latest
  WITH *, @axes_before(latest, undone) AS felt
  WITH *, felt {.*, net: reduce(net = 0, owed IN ledger |
    net + CASE owed.debtor WHEN @npc.id THEN owed.magnitude ELSE -owed.magnitude END)} AS axes
  RETURN tie, undone, ledger, axes,
         [row IN w.breakpoints WHERE any(limits IN row.conditions WHERE @allows(limits, axes))
            | row.id] AS met
}
