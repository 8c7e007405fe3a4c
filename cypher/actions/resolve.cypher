// An obligation ends, by an event that has just happened.
// :param {scope: 1, world: {...}, id: 'favor/a1', event: 'fulfil/2', outcome: 'fulfilled'}
WITH $world AS w
MATCH (owed:Obligation {kgsim_scope: $scope, id: $id})
MATCH (event:Event {kgsim_scope: $scope, id: $event})
SET owed.resolved_at = w.now, owed.outcome = $outcome
CREATE (owed)-[:RESOLVED_BY]->(event)
WITH * UNWIND [[owed.debtor, owed.creditor], [owed.creditor, owed.debtor]] AS pair
RETURN w.scope AS scope, @stir(pair[0], pair[1], event, event.id) AS stir
