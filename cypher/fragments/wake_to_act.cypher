// wake_to_act(w, npc)
// Someone may have a new goal.
SET @npc.ponders_at = coalesce(@npc.ponders_at, @ponders_at(w, @npc))
