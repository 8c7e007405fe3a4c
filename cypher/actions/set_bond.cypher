// Set the basis and closeness of a tie that this action has shifted, if it `replaces` that basis.
// :param scope => 1
// :param npc => 'ada'
// :param other => 'ben'
// :param action => 3
// :param basis => 'kin'
// :param closeness => 10000
// :param replaces => ['acquaintance', 'opinion']
@find(npc, NPC, $scope, $npc)
@find(action, Action, $scope, toString($action))
MATCH (npc)-[tie:TRUSTS]->(other), (npc)-[shift:SHIFTED {toward: $other}]->(action)
WHERE other.id = $other AND tie.basis IN $replaces
  AND [tie.basis, tie.closeness] <> [$basis, $closeness]
@bond(tie, shift, $basis, $closeness, null)
