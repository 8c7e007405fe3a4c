// Apply the steps of those whose inner state has changed. While a state of their own lasts, their
// schedule waits.
// :param feelings => [{scope: 1, npc: 'ada', feeling: {}, outward: {}, goes_to: null}]
// :world action name now scope
UNWIND $feelings AS row
WITH row, @world(row.scope) AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: row.npc})
@feeling(w, npc, row)
WITH *
@because(feeling, row.node)
CALL (w, row, feeling) {
  UNWIND row.events AS id
  MATCH (event:Event {kgsim_scope: w.scope, id: id})
  CREATE (event)-[:BECAUSE]->(feeling)
}
CALL (w, row, npc) {
  WITH row WHERE row.returns
  @back_on_schedule(w, npc)
}
MATCH (place:POI {kgsim_scope: w.scope, id: row.goes_to})
WITH w, npc, place, null AS until
@detour(w, npc, place, until)
