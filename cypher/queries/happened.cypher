// When an event happened, in each of several worlds.
// :param scopes => [1]
// :param event => 'theft'
// :columns scope: int, at: int
UNWIND $scopes AS scope
@find(event, Event, scope, $event)
RETURN scope, event.at AS at
