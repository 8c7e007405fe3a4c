// Where these people are, and whether they can take part in anything.
// :param scope => 1
// :param people => ['ada', 'ben']
// :columns id place asleep died_at tier rattled
UNWIND $people AS id
@find(npc, NPC, $scope, id)
RETURN id, [(npc)-[:AT]->(place) | place.id][0] AS place, npc.asleep AS asleep,
       npc.died_at AS died_at, npc.tier AS tier, npc.rattled AS rattled
