// People take up another schedule or an office, and think again of others.
// :rows reactions => [{scope: 1, npc: 'ada', id: 'ada/mourn/death', stays: [], shifts: []}]
// :columns scope: int, was: list[Row | None], checks: list[StanceCheck]
UNWIND $reactions AS row
CALL (row) {
  WITH row, @world(row.scope) AS w
  @find(npc, NPC, w.scope, row.npc)
  CREATE (npc)-[:REACTED]->(reaction:Reaction {
    world: w.name, id: row.id, text: row.text, holder: npc.id, claim: row.claim, at: w.now,
    action: w.action
  })
  WITH *, [npc {label: 'NPC', .id, .moves_at}, @detour_was(npc)] AS was
  @because(reaction, row.node)
  CALL (w, npc, row) {
    UNWIND row.stays AS given
    @find(place, POI, w.scope, given.place)
    CREATE (npc)-[stay:SCHEDULED]->(place)
    SET stay = given.stay, stay.at = w.now, stay.action = w.action
    // Someone who is fleeing, say, takes it up when that is over.
    WITH DISTINCT npc WHERE npc.moves_at IS NOT NULL OR npc.feelings IS NULL
    WITH npc WHERE coalesce(npc.tier, '') <> 'dormant'
    @back_on_schedule(w, npc)
  }
  CALL (w, npc, row, reaction) {
    @find(office, Office, w.scope, row.office)
    @find(event, Event, w.scope, row.event)
    CREATE (npc)-[:HOLDS {since: w.now, at: w.now, action: w.action}]->(office), (event)-[:BECAUSE]->(reaction)
  }
  CALL (w, npc, row, reaction) {
    UNWIND row.shifts AS change
    @find(other, NPC, w.scope, change.toward)
    @shift(w, npc, other, change, reaction, row.claim)
    RETURN collect(@stance_check(w, npc.id, other.id, reaction, row.claim)) AS checks
  }
  RETURN w.scope AS scope, was, checks
}
RETURN scope, was, checks
