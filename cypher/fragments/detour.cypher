// detour(npc, place, until)
// Go somewhere now, awake, whatever the schedule says.
@leave_schedule(@npc, @place, w.now, @until)
WITH *, w.now AS now
@relocate(@npc, @place, false, now)
