// leave_schedule(npc, place, at, until)
// Only detours are logged: with the schedule, they say where anyone was. A null `until` is for good.
CREATE (@npc)-[:WENT {at: @at, until: @until, number: coalesce(@npc.detours, 0) + 1}]->(@place)
SET @npc.moves_at = @until, @npc.detours = coalesce(@npc.detours, 0) + 1
