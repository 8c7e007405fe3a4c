// Where everyone was over a span, at each moment at which that could change. With a `lag` of 1,
// it is as a tick's conversations found them, before that tick's flights and a player's actions.
// With a `place`, it leaves out those who never come there.
// :param scope => 1
// :param since => 0
// :param until => 86400
// :param lag => 0
// :param place => null
// :columns id: str, died_at: int | None, player: bool, stops: list[list[Any]], tiers: list[list[Any]],
//   tier: str, was_dead: list[int]
@each(npc, NPC) AND ($place IS NULL OR EXISTS { (npc)-[:SCHEDULED|WENT]->({id: $place}) })
WITH npc, @least(npc.died_at, $until) AS last, COLLECT {
  MATCH (npc)-[entry:SCHEDULED]->()
  UNWIND CASE WHEN entry.dated THEN [0] ELSE range($since / 86400 - 1, $until / 86400) END AS day
  UNWIND [day * 86400 + entry.starts, day * 86400 + entry.starts + entry.lasts, entry.since, entry.until]
    AS moment
  RETURN moment
  UNION
  MATCH (npc)-[trip:WENT]->() UNWIND [trip.at, trip.at + $lag, trip.until] AS moment RETURN moment
} AS moments
RETURN npc.id AS id, npc.died_at AS died_at, npc.player AS player, COLLECT {
  UNWIND [$since] + [moment IN moments WHERE $since < moment <= last] AS moment
  // The dead stay where they died.
  WITH moment, [turn IN coalesce(npc.was_dead, []) + coalesce(npc.died_at, []) WHERE turn <= moment - $lag] AS turns
  WITH moment, CASE size(turns) % 2 WHEN 1 THEN turns[-1] ELSE moment END AS alive_at
  WITH moment, @whereabouts(npc, alive_at, alive_at - $lag, null) AS found
  RETURN [moment, found.place.id, coalesce(found.asleep, false)] ORDER BY moment
} AS stops, COLLECT {
  MATCH (npc)-[change:BECAME]->() RETURN [change.at, change.was] ORDER BY change.number
} AS tiers, coalesce(npc.tier, 'active') AS tier, coalesce(npc.was_dead, []) AS was_dead
ORDER BY id
