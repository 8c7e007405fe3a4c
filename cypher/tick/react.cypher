// People take up another schedule or an office, and think again of others.
// :param reactions => [{scope: 1, npc: 'ada', id: 'ada/mourn/death', stays: [], shifts: []}]
// :world action name now players scope
// :columns scope check
UNWIND $reactions AS row
CALL (row) {
  WITH row, @world(row.scope) AS w
  MATCH (npc:NPC {kgsim_scope: w.scope, id: row.npc})
  CREATE (npc)-[:REACTED]->(reaction:Reaction {
    world: w.name, id: row.id, text: row.text, holder: npc.id, claim: row.claim, at: w.now,
    action: w.action
  })
  WITH *
  @because(reaction, row.node)
  CALL (w, npc, row) {
    UNWIND row.stays AS given
    MATCH (place:POI {kgsim_scope: w.scope, id: given.place})
    CREATE (npc)-[stay:SCHEDULED]->(place)
    SET stay = given.stay
    // Someone who is fleeing, say, takes it up when that is over.
    WITH DISTINCT npc WHERE npc.moves_at IS NOT NULL OR npc.feelings IS NULL
    WITH npc WHERE coalesce(npc.tier, '') <> 'dormant'
    @back_on_schedule(w, npc)
  }
  CALL (w, npc, row, reaction) {
    MATCH (office:Office {kgsim_scope: w.scope, id: row.office})
    MATCH (event:Event {kgsim_scope: w.scope, id: row.event})
    CREATE (npc)-[:HOLDS {since: w.now}]->(office), (event)-[:BECAUSE]->(reaction)
  }
  UNWIND row.shifts AS change
  MATCH (other:NPC {kgsim_scope: w.scope, id: change.toward})
  @shift(w, npc, other, change, reaction, row.claim)
  RETURN w.scope AS scope, @stance_check(w, npc.id, other.id, reaction, row.claim) AS check
}
RETURN scope, check
