// back_on_schedule(w, npc)
// End any detour, unless the game has made it. The schedule takes over at the next tick.
SET @npc.moves_at = w.now + 1
// Neo4j keeps the latest edges first, so the search ends at once.
FOREACH (detour IN [last IN COLLECT {
  MATCH (@npc)-[went:WENT]->() WHERE went.number = @npc.detours RETURN went LIMIT 1
} WHERE @npc.game_moves IS NULL AND coalesce(last.until > w.now, true)] | SET detour.until = w.now + 1)
