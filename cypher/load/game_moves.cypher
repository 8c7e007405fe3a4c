// Hand these people over to the game. They stay where their schedule has them at the start.
// :param scope => 1
// :rows people => ['ada']
@worlds()
UNWIND $people AS id
@find(npc, NPC, $scope, id)
WITH w, npc, (@stay(npc, w.now)).place AS place, CASE WHEN NOT npc.player THEN npc.moves_at END AS next
SET npc.game_moves = true, npc.wish = place.id
WITH * WHERE place IS NOT NULL
@leave_schedule(w, npc, place, w.now, null)
SET npc.moves_at = next, npc.asleep = false
