// leave_for(w, npc, place, until)
// Someone sets out of their own accord. If it is the game that moves them, they stay.
SET @npc.moves_at = @until
WITH *
CALL (*) {
  WITH w.now AS now WHERE @npc.game_moves IS NULL
  @detour(w, @npc, @place, @until)
}
