// Those who have no goal left are not visited again until something rouses them.
// :param people => [{scope: 1, npc: 'ada'}]
UNWIND $people AS person
MATCH (npc:NPC {kgsim_scope: person.scope, id: person.npc})
SET npc.ponders_at = null
