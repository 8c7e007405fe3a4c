// The authored lines, documents, events and reactions that have come up in any of several worlds.
// :param scopes => [1]
// :columns kind: str, id: str
UNWIND $scopes AS scope
CALL (scope) {
  MATCH (npc:NPC {kgsim_scope: scope}) USING INDEX SEEK npc:NPC (kgsim_scope, id) WHERE npc.id IS NOT NULL
  MATCH (npc)-[how:SAID|EXAMINED|REACTED]->(thing)
  RETURN toLower(labels(thing)[0]) AS kind,
         CASE type(how) WHEN 'REACTED' THEN split(thing.id, '/')[1] ELSE thing.id END AS id
  UNION
  MATCH (event:Event {kgsim_scope: scope}) USING INDEX SEEK event:Event (kgsim_scope, id)
  WHERE event.id IS NOT NULL AND NOT event.id CONTAINS '/'
  RETURN 'event' AS kind, event.id AS id
}
RETURN DISTINCT kind, id
