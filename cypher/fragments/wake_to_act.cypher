// wake_to_act(npc)
// Someone may have a new goal.
SET @npc.ponders_at = coalesce(@npc.ponders_at, @ponders_at(@npc))
