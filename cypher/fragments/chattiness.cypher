// chattiness(npc)
// Talkativeness, times the urge to talk that the axis `social` gives.
(@npc.talkativeness / 10000.0 * (coalesce(@npc.urge, 10000) / 10000.0))
