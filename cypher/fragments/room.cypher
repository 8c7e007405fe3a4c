// room(w, place)
// The NPCs who are up, about and fit to talk at a place, in a drawn order, and the players' ids.
// :gives room players
CALL (w, @place) {
  MATCH (@place)<-[:AT]-(npc) WHERE NOT npc.asleep AND npc.died_at IS NULL AND npc.rattled IS NULL
  WITH npc, npc.player AS player ORDER BY @seat(w, npc, @place), npc.id
  RETURN collect(CASE WHEN NOT player THEN npc END) AS room,
         collect(CASE WHEN player THEN npc.id END) AS players
}
