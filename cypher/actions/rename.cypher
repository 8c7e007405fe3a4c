// Give someone another display name.
// :param scope => 1
// :param who => 'ada'
// :param name => 'Lady Ada'
// :columns scope: int, was: list[Row]
@find(npc, NPC, $scope, $who)
WITH npc, npc {label: 'NPC', .id, .name} AS was
SET npc.name = $name
RETURN $scope AS scope, [was] AS was
