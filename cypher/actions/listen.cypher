// A player listens in, until they stop or go elsewhere.
// :param scope => 1
// :param who => 'you'
// :param listening => true
MATCH (npc:NPC {kgsim_scope: $scope, id: $who})
SET npc.listening = nullIf($listening, false)
