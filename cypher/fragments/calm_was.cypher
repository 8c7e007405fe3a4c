// calm_was(npc)
// For the journal, before `wake_to_act`. Null for someone who is awake to act already.
CASE WHEN @npc.ponders_at IS NULL THEN @npc {label: 'NPC', .id, .ponders_at} END
