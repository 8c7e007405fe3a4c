// Who is not yet at their place and can be moved, as [id, where they are]. One row is quick to read.
// :param scope => 1
// :rows places => [['you', 'inn']]
// :columns origins: list[list[Any]]
UNWIND $places AS wanted
@find(npc, NPC, $scope, wanted[0])
WITH npc, wanted, [(npc)-[:AT]->(place) | place.id][0] AS origin
WHERE coalesce(origin <> wanted[1], true) AND npc.died_at IS NULL
  AND coalesce(npc.tier, '') <> 'dormant'
RETURN collect([npc.id, origin]) AS origins
