// People change tier. The dormant leave their place, so that no phase comes across them, and are
// put back by their schedule. Goals and chains wait for their holder to be active.
// :param changes => [{scope: 1, npc: 'ada', tier: 'dormant', is_auto: true, feeling: {}}]
// :world action name now rules salts scope
// :rules act_chance
// :draws ponder
UNWIND $changes AS row
WITH row, @world(row.scope) AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: row.npc})
WITH *, coalesce(npc.tier, 'active') AS was
CREATE (npc)-[:BECAME {at: w.now, was: was, number: COUNT { (npc)-[:BECAME]->() } + 1}]->(npc)
SET npc.tier = nullIf(row.tier, 'active'),
    npc.auto = CASE WHEN row.is_auto THEN row.tier <> 'dormant' END,
    npc.ponders_at = CASE WHEN row.tier = 'active' THEN @ponders_at(w, npc) END,
    npc += row.outward
FOREACH (chain IN [(npc)-[:BEGAN]->(begun) | begun] |
  SET chain.due = CASE WHEN row.tier = 'active' THEN chain.dues[size(chain.done)] END)
WITH *
CALL (w, row, npc) {
  WITH row WHERE npc.feelings IS NOT NULL
  @feeling(w, npc, row)
}
CALL (w, row, npc, was) {
  WITH row WHERE row.tier = 'dormant' OR was = 'dormant' OR npc.moves_at IS NULL
  @back_on_schedule(w, npc)
}
CALL (row, npc) {
  MATCH (npc)-[here:AT]->() WHERE row.tier = 'dormant'
  DELETE here
}
SET npc.moves_at = CASE WHEN row.tier <> 'dormant' THEN npc.moves_at END
WITH w, npc, was, row WHERE was = 'dormant' AND row.tier <> 'dormant'
WITH npc, w.now AS now, @whereabouts(npc, w.now, w.now) AS due
WITH npc, now, due.place AS place, due.asleep AS asleep WHERE place IS NOT NULL
@relocate(npc, place, asleep, now)
