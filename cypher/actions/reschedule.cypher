// Lay a schedule over someone's routine. They take it up at the next tick.
// :param scope => 1
// :param who => 'ada'
// :param stays => [['inn', {starts: 0}]]
// :columns scope: int, was: list[Row | None]
@worlds()
@find(npc, NPC, $scope, $who)
WITH w, npc, [npc {label: 'NPC', .id, .moves_at}, @detour_was(npc)] AS was
CALL (w, npc) {
  UNWIND $stays AS given
  @find(place, POI, $scope, given[0])
  CREATE (npc)-[stay:SCHEDULED]->(place)
  SET stay = given[1], stay.action = w.action
}
CALL (w, npc) {
  // Someone who is fleeing, say, takes it up when that is over.
  WITH npc WHERE (npc.moves_at IS NOT NULL OR npc.feelings IS NULL) AND coalesce(npc.tier, '') <> 'dormant'
  @back_on_schedule(w, npc)
}
RETURN $scope AS scope, was
