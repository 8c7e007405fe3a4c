// stance_check(w, holder, toward, cause, key)
// Says that an NPC's breakpoint toward a player may have changed. Null for anyone else.
CASE WHEN @toward IN w.players
     THEN {npc: @holder, toward: @toward, node: @key(@cause), cause: @key, moves_axes: true} END
