// When an event happened, in each of several worlds.
// :param {scopes: [1], event: 'theft'}
UNWIND $scopes AS scope
MATCH (event:Event {kgsim_scope: scope, id: $event})
RETURN scope, event.at AS at, event.text AS text
