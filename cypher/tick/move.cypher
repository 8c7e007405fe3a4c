// Everyone whose schedule has moved on goes where it now says. A single day beats the routine.
// :param worlds => [{scope: 1, now: 28800}]
UNWIND $worlds AS w
CALL (w) {
  MATCH (npc:NPC) USING INDEX npc:NPC(kgsim_scope, moves_at)
  WHERE npc.kgsim_scope = w.scope AND npc.moves_at <= w.now
  CALL (w, npc) {
    MATCH (npc)-[stay:SCHEDULED]->(place)
    WITH stay, place, CASE WHEN stay.dated THEN w.now - stay.starts
                           ELSE ((w.now - stay.starts) % 86400 + 86400) % 86400 END AS elapsed
    WHERE 0 <= elapsed < stay.lasts
    RETURN stay, place, w.now - elapsed + stay.lasts AS ends ORDER BY stay.dated DESC LIMIT 1
  }
  SET npc.moves_at = reduce(soonest = ends,
        starts IN [(npc)-[later:SCHEDULED]->() WHERE later.dated | later.starts] |
        CASE WHEN w.now < starts < soonest THEN starts ELSE soonest END)
  WITH npc, place, stay.asleep AS asleep, w.now AS now
  @relocate(npc, place, asleep, now)
}
RETURN w.scope AS scope, @next_move(w.scope) AS next_move
