// One person's recorded contacts over a span of time, and who was too stressed for each.
// :param scope => 1
// :param npc => 'ada'
// :param since => 0
// :param until => 86400
// :param at_rest => {}
// :columns at: int, partner: str, stressed: list[str]
MATCH (meetings:Meetings) USING INDEX SEEK meetings:Meetings(kgsim_scope, at)
WHERE meetings.kgsim_scope = $scope AND $since <= meetings.at <= $until
UNWIND range(0, size(meetings.ones) - 1) AS i
WITH meetings.at AS at, meetings.ones[i] AS one, meetings.others[i] AS other
WHERE $npc IN [one, other]
RETURN at, CASE one WHEN $npc THEN other ELSE one END AS partner, COLLECT {
  UNWIND [one, other] AS id
  @find(npc, NPC, $scope, id)
  WITH id WHERE (@felt_before(npc, at, $at_rest[id])).rattled
  RETURN id ORDER BY id
} AS stressed
ORDER BY at, partner
