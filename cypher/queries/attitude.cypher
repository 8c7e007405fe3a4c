// How one person regards another.
// :param scope => 1
// :param npc => 'ada'
// :param other => 'you'
// :columns axes: dict[str, int]
@find(npc, NPC, $scope, $npc)
WITH coalesce([(npc)-[tie:TRUSTS]->({id: $other}) | properties(tie)][0], @outlook(npc)) AS axes
RETURN axes {.trust, .fear} AS axes
