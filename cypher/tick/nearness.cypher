// Those whose tier goes by nearness to a player, and is now wrong. The dormant are nowhere, so they
// are found from the places near a player, by their schedules.
// :param worlds => [{scope: 1, now: 28800, tiers: {inn: 'active', mill: 'background'}}]
UNWIND range(0, size($worlds) - 1) AS world
WITH world, $worlds[world] AS w
CALL (w) {
  MATCH (npc:NPC) USING INDEX npc:NPC(kgsim_scope, auto)
  WHERE npc.kgsim_scope = w.scope AND npc.auto = true
  MATCH (npc)-[:AT]->(place)
  RETURN npc, place.id AS place
  UNION ALL
  UNWIND keys(w.tiers) AS id
  MATCH (near:POI {kgsim_scope: w.scope, id: id})<-[:SCHEDULED]-(npc) WHERE npc.auto = false
  WITH DISTINCT npc
  RETURN npc, (@stay(npc, w.now)).place.id AS place
}
WITH world, npc, coalesce(w.tiers[coalesce(place, '')], 'dormant') AS tier
WHERE tier <> coalesce(npc.tier, 'active') AND npc.died_at IS NULL
RETURN world, npc.id AS npc, tier ORDER BY world, npc
