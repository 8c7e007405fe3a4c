// Those whose tier goes by nearness to a player, and is now wrong. The dormant are nowhere, so they
// are found from the places near a player, by their schedules.
// :columns scope: int, npc: str, tier: str
@worlds()
WITH w, w.scope AS scope
CALL (w) {
  MATCH (npc:NPC) USING INDEX SEEK npc:NPC(kgsim_scope, auto)
  WHERE npc.kgsim_scope = w.scope AND npc.auto = true
  MATCH (npc)-[:AT]->(place)
  RETURN npc, place.id AS place
  UNION ALL
  UNWIND keys(w.tiers) AS id
  @find(near, POI, w.scope, id)
  MATCH (near)<-[:SCHEDULED]-(npc) WHERE npc.auto = false
  WITH DISTINCT npc
  RETURN npc, (@stay(npc, w.now)).place.id AS place
}
WITH scope, npc, coalesce(w.tiers[coalesce(place, '')], 'dormant') AS tier
WHERE tier <> coalesce(npc.tier, 'active') AND npc.died_at IS NULL
RETURN scope, npc.id AS npc, tier ORDER BY scope, npc
