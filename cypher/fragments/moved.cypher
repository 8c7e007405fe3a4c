// moved(w, npc, was, wanted)
// Where someone is, beside what `npc_was` gave before. If the game moves them, the id `wanted` may
// be a new wish.
{
  at: w.now, npc: @npc.id, origin: @was.place, asleep: @npc.asleep,
  place: [(@npc)-[:AT]->(now_at) | now_at.id][0],
  wish: CASE WHEN @npc.game_moves AND @wanted <> coalesce(@was.wish, '') THEN @wanted END
}
