// What one person believes, oldest first.
// :param {scope: 1, npc: 'ada', at: 86400, rules: {...}}
MATCH (:NPC {kgsim_scope: $scope, id: $npc})-[:BELIEVES]->(belief)
@recall($at)
RETURN state, claim {.id, .template, .slots, .slot_types} AS claim
ORDER BY state.since, claim.id
