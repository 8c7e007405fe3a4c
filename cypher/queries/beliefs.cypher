// What one person believes, oldest first, and if wanted every account of each.
// :param scope => 1
// :param npc => 'ada'
// :param at => 86400
// :param rules => {}
// :param with_accounts => true
// :columns state: Row, claim: Row, accounts: list[Row]
WITH @open_contradictions($npc) AS doubts
@find(the_npc, NPC, $scope, $npc)
MATCH (the_npc)-[:BELIEVES]->(belief)
@recall(belief, $at)
RETURN state {.*, contradicted: any(doubt IN doubts WHERE claim.id IN doubt.claims)} AS state,
       @wording(claim) AS claim,
       [piece IN history WHERE $with_accounts | piece {
         .at, .action, .name, .source, .outcome, .standing, .document, .confessed, .alive,
         is_adopted: @adopts(piece.outcome), values: @said(piece),
         is_withdrawn: piece.outcome = 'refuted' AND piece.alive IS NULL AND NOT EXISTS { (piece)-[:GROUNDED_ON]->() },
         guessed: coalesce(piece.given_guesses, piece.guessed, []),
         told_by: [(piece)-[:TOLD_BY]->(who) | who.id][0],
         speech: [(piece)-[:TOLD_BY]->()-[:SPOKE]->(speech {at: piece.at, listener: $npc})
                  WHERE claim.id IN speech.claims | speech {.action, .line, .text, .words}]
       }] AS accounts
ORDER BY state.since, claim.id
