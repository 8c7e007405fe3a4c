// Book obligations. One with a `claim` came of that event.
// :rows obligations => [{scope: 1, node: null, obligation: {id: 'favor/a1', debtor: 'ada'}}]
// :columns scope: int, checks: list[StanceCheck]
UNWIND $obligations AS row
WITH row, row.obligation AS given, @world(row.scope) AS w
@find(debtor, NPC, w.scope, given.debtor)
@find(creditor, NPC, w.scope, given.creditor)
CREATE (debtor)-[:OWES]->(owed:Obligation)-[:OWED_TO]->(creditor)
SET owed = given, owed.kgsim_scope = w.scope, owed.world = w.name, owed.made_at = w.now,
    owed.action = w.action
WITH *, coalesce(row.node, COLLECT {
  @find(event, Event, w.scope, given.claim) RETURN @key(event)
}[0]) AS origin
@because(owed, origin)
// The victim of a betrayal is stirred by hearing of it, and not before.
UNWIND [[debtor.id, creditor.id], [creditor.id, debtor.id]]
       [..CASE WHEN owed.kind = 'betrayal' AND owed.claim IS NOT NULL THEN 1 ELSE 2 END] AS pair
WITH w, @stance_check(w, pair[0], pair[1], owed, coalesce(owed.claim, owed.id)) AS check
RETURN w.scope AS scope, collect(check {.*, moves_axes: false}) AS checks
