// What an older world has of each turn: its actions, its journal, its evidence and its detours.
// :param scope => 1
// :columns actions: list[Row], journal: list[Row], learned: list[list[Any]], detours: list[Row],
//   places: list[list[Any]]
RETURN COLLECT { @each(action, Action) RETURN action {.at, .number, .verb} } AS actions,
       COLLECT { @each(entry, Journal) RETURN entry {.at, .action, .earlier, key: @key(entry)} } AS journal,
       COLLECT {
         @beliefs_of($scope)
         MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece)
         WITH piece.at AS at, piece.action AS action, collect(belief.id) AS beliefs
         RETURN [at, action, beliefs]
       } AS learned,
       COLLECT { @each(npc, NPC) MATCH (npc)-[went:WENT]->() RETURN went {.at, .until, .number, npc: npc.id} } AS detours,
       COLLECT { @each(npc, NPC) RETURN [npc.id, [(npc)-[:AT]->(place) | place.id][0]] } AS places
