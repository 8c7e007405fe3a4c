// room(place)
// Adds room (the NPCs who are up, about and fit to talk there, in a drawn order) and players (their ids).
CALL (w, @place) {
  MATCH (@place)<-[:AT]-(npc) WHERE NOT npc.asleep AND npc.died_at IS NULL AND npc.rattled IS NULL
  WITH npc, npc.player AS player ORDER BY @seat(npc, @place), npc.id
  RETURN collect(CASE WHEN NOT player THEN npc END) AS room,
         collect(CASE WHEN player THEN npc.id END) AS players
}
