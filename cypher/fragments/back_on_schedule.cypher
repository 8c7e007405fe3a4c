// back_on_schedule(npc)
// End any detour. The schedule takes over at the next tick.
SET @npc.moves_at = w.now + 1
FOREACH (detour IN [(@npc)-[went:WENT]->() WHERE went.number = @npc.detours
                                             AND coalesce(went.until > w.now, true) | went] |
  SET detour.until = w.now + 1)
