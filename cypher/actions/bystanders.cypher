// Who overhears a conversation that a player has brought about.
// :param scope => 1
// :param place => 'inn'
// :param one => 'ada'
// :param other => 'ben'
// :world rules salts scope
// :rules overhear_chance
// :draws overhear seat
// :columns bystanders
@worlds()
WITH w, 0 AS seat
@find(place, POI, $scope, $place)
@find(one, NPC, $scope, $one)
@find(other, NPC, $scope, $other)
@room(w, place)
WITH w, seat, one, other, players, [npc IN room WHERE NOT npc IN [one, other]] + one AS room
RETURN @bystanders(w, seat, players, room, one, other) AS bystanders
