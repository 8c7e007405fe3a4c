// The turns in an older world's journal, the detours that have an end, and where everyone is now.
// :param scope => 1
// :columns journal: list[list[Any]], detours: list[list[Any]], places: list[list[Any]]
RETURN COLLECT { @each(entry, Journal) RETURN [entry.at, entry.action, @key(entry)] } AS journal,
       COLLECT {
         @each(npc, NPC) MATCH (npc)-[went:WENT]->() WHERE went.until IS NOT NULL
         RETURN [went.number, went.until, npc.id]
       } AS detours,
       COLLECT { @each(npc, NPC) RETURN [npc.id, [(npc)-[:AT]->(place) | place.id][0]] } AS places
