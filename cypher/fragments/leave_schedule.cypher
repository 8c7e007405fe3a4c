// leave_schedule(w, npc, place, at, until)
// Only detours are logged: with the schedule, they say where anyone was. A null `until` is for good.
SET @npc.moves_at = @until, @npc.detours = coalesce(@npc.detours, 0) + 1
CREATE (@npc)-[:WENT {at: @at, action: w.action, until: @until, number: @npc.detours}]->(@place)
