// Where those are who take part in some events, and whether they can.
// :param people => [{scope: 1, id: 'ada'}]
// :columns scope id place asleep died_at
UNWIND $people AS row
@find(npc, NPC, row.scope, row.id)
RETURN row.scope AS scope, npc.id AS id, [(npc)-[:AT]->(place) | place.id][0] AS place,
       npc.asleep AS asleep, npc.died_at AS died_at
