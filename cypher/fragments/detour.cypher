// detour(w, npc, place, until)
// Go somewhere now, awake, whatever the schedule says.
@leave_schedule(w, @npc, @place, w.now, @until)
WITH *
@relocate(@npc, @place, false, w.now)
