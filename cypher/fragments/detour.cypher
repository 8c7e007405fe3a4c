// detour(npc, place, until)
// Leave the schedule until a time, or for good. Only detours are logged: with the schedule, they
// say where anyone was.
CREATE (@npc)-[:WENT {at: w.now, until: @until, number: coalesce(@npc.detours, 0) + 1}]->(@place)
SET @npc.moves_at = @until, @npc.detours = coalesce(@npc.detours, 0) + 1
WITH *, w.now AS now
@relocate(@npc, @place, false, now)
