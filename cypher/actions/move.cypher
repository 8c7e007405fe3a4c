// Put someone at a place, awake. An NPC's schedule takes over at its next entry; a player's never.
// :param scope => 1
// :param who => 'you'
// :param place => 'inn'
// :world now scope
MATCH (npc:NPC {kgsim_scope: $scope, id: $who})
MATCH (place:POI {kgsim_scope: $scope, id: $place})
WITH npc, place, @world($scope) AS w, CASE WHEN NOT npc.player THEN npc.moves_at END AS until
@detour(w, npc, place, until)
