// What one person believes, oldest first, with the accounts that have made each belief, and any
// document or confession that has not.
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
       [piece IN history WHERE piece.source <> 'reasoned' AND (@adopts(piece.outcome) OR (
          piece.outcome = 'kept' AND (piece.source = 'document' OR piece.confessed))) | piece {
         .source, .outcome, .standing, .document, values: @said(piece),
         guessed: coalesce(piece.given_guesses, piece.guessed, []),
         told_by: [(piece)-[:TOLD_BY]->(who) | who.id][0]
       }] AS accounts
ORDER BY state.since, claim.id
