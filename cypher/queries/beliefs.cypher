// What one person believes, oldest first.
// :param scope => 1
// :param npc => 'ada'
// :param at => 86400
// :param rules => {}
// :columns state claim
WITH @open_contradictions($npc) AS doubts
@find(the_npc, NPC, $scope, $npc)
MATCH (the_npc)-[:BELIEVES]->(belief)
@recall(belief, $at)
RETURN state {.*, contradicted: any(doubt IN doubts WHERE claim.id IN doubt.claims)} AS state,
       @wording(claim) AS claim
ORDER BY state.since, claim.id
