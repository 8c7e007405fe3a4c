// Who overhears a conversation that a player has brought about.
// :param scope => 1
// :param place => 'inn'
// :param one => 'ada'
// :param other => 'ben'
// :columns pair: list[Key], bystanders: list[Key]
@worlds()
WITH w, 0 AS seat
@find(place, POI, $scope, $place)
@find(one, NPC, $scope, $one)
@find(other, NPC, $scope, $other)
@room(w, place)
WITH w, seat, players, room, one {.key, node: @key(one)} AS one, other {.key, node: @key(other)} AS other
WITH w, seat, players, one, other, [npc IN room WHERE NOT npc.node IN [one.node, other.node]] + one AS room
RETURN [one.node, other.node] AS pair, @bystanders(w, seat, players, room, one, other) AS bystanders
