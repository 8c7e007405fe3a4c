// A player listens in, until they stop or go elsewhere.
// :param scope => 1
// :param who => 'you'
// :param listening => true
// :columns scope: int, was: list[Row]
@find(npc, NPC, $scope, $who)
WITH npc, npc {label: 'NPC', .id, .listening} AS was
SET npc.listening = nullIf($listening, false)
RETURN $scope AS scope, [was] AS was
