// Put someone at a place, awake. An NPC's schedule takes over at its next entry; a player's never.
// :param scope => 1
// :param who => 'you'
// :param place => 'inn'
// :world now scope
// :columns scope was
@find(npc, NPC, $scope, $who)
@find(place, POI, $scope, $place)
WITH npc, place, @world($scope) AS w, CASE WHEN NOT npc.player THEN npc.moves_at END AS until,
     @npc_was(npc) AS was
@detour(w, npc, place, until)
RETURN w.scope AS scope, [was] AS was
