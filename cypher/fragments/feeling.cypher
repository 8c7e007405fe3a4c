// feeling(w, npc, row)
// Record someone's inner state, and what shows of it.
// :gives feeling
SET @npc += @row.outward, @npc.feelings = coalesce(@npc.feelings, 0) + 1
CREATE (@npc)-[:FELT]->(feeling:Feeling)
SET feeling = @row.feeling, feeling += {
  kgsim_scope: w.scope, world: w.name, id: @npc.id + '/' + toString(@npc.feelings),
  rattled: @row.outward.rattled, urge: @row.outward.urge,
  name: @row.feeling.band, number: @npc.feelings, holder: @npc.id, at: w.now, action: w.action
}
