// An obligation ends, by an event that has just happened.
// :param scope => 1
// :param id => 'favor/a1'
// :param event => 'fulfil/2'
// :param outcome => 'fulfilled'
// :columns scope: int, was: list[Row], checks: list[StanceCheck]
@worlds()
@find(owed, Obligation, $scope, $id)
@find(event, Event, $scope, $event)
WITH *, owed {label: 'Obligation', .id, .resolved_at, .outcome} AS was
SET owed.resolved_at = w.now, owed.outcome = $outcome
CREATE (owed)-[:RESOLVED_BY]->(event)
WITH * UNWIND [[owed.debtor, owed.creditor], [owed.creditor, owed.debtor]] AS pair
RETURN w.scope AS scope, collect(was) AS was,
       collect(@stance_check(w, pair[0], pair[1], event, event.id)) AS checks
