// last_detour(npc)
// Neo4j keeps the latest edges first, so the search ends at once.
COLLECT { MATCH (@npc)-[went:WENT]->() WHERE went.number = @npc.detours RETURN went LIMIT 1 }
