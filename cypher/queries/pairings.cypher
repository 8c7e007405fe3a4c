// Whom one person was paired with in past ticks, and whether they talked, by the tick's own draws.
// :param scope => 1
// :param npc => 'ada'
// :param rooms => [{now: 1800, place: 'inn', people: ['ada'], salts: {}}]
// :columns at: int, fit: list[str], partner: str | None, talked: bool
UNWIND $rooms AS w
@find(place, POI, $scope, w.place)
WITH w, COLLECT {
  UNWIND w.people AS id
  @find(npc, NPC, $scope, id)
  WITH npc, id, @felt_before(npc, w.now, w.at_rest[id]) AS felt
  WHERE felt.rattled IS NULL
  RETURN {id: id, key: npc.key, talkativeness: npc.talkativeness, urge: felt.urge} AS seated
  ORDER BY @seat(w, npc, place), id
} AS room
WITH w, room, [seat IN range(0, size(room) - 1) WHERE room[seat].id = $npc][0] AS position
WITH w, room, position, room[position - position % 2] AS one, room[position - position % 2 + 1] AS other
RETURN w.now AS at, [person IN room | person.id] AS fit,
       CASE WHEN position % 2 = 0 THEN other.id ELSE one.id END AS partner,
       other IS NOT NULL AND @talks(w, one, other) AS talked
ORDER BY at
