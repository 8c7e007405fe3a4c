// Those who have no goal left are not visited again until something rouses them.
// :rows people => [{scope: 1, npc: 'ada'}]
// :columns scope: int, was: list[Row]
UNWIND $people AS person
@find(npc, NPC, person.scope, person.npc)
WITH person, npc, npc {label: 'NPC', .id, .ponders_at} AS was
SET npc.ponders_at = null
RETURN person.scope AS scope, collect(was) AS was
