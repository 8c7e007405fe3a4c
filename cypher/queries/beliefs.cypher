// What one person believes, oldest first, with the accounts that have made each belief.
// :param scope => 1
// :param npc => 'ada'
// :param at => 86400
// :param rules => {}
// :columns state claim accounts
WITH @open_contradictions($npc) AS doubts
@find(the_npc, NPC, $scope, $npc)
MATCH (the_npc)-[:BELIEVES]->(belief)
@recall(belief, $at)
RETURN state {.*, contradicted: any(doubt IN doubts WHERE claim.id IN doubt.claims)} AS state,
       @wording(claim) AS claim,
       [piece IN history WHERE @adopts(piece.outcome) AND piece.source <> 'reasoned' | piece {
         .source, .outcome, .standing, .document, values: @said(piece),
         told_by: [(piece)-[:TOLD_BY]->(who) | who.id][0]
       }] AS accounts
ORDER BY state.since, claim.id
