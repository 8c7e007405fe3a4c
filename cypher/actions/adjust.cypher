// Set the axes of a tie. Those given as null stay as they are.
// :param scope => 1
// :param npc => 'ada'
// :param other => 'you'
// :param axes => {trust: 40}
// :columns scope: int, was: list[Row], checks: list[StanceCheck]
@worlds()
@find(npc, NPC, $scope, $npc)
@find(other, NPC, $scope, $other)
@find(action, Action, $scope, toString(w.action))
WITH *, coalesce([(npc)-[old:TRUSTS]->(other) | properties(old)][0], @outlook(npc)) AS old
WITH *, {trust: $axes.trust - old.trust, fear: $axes.fear - old.fear,
         greed: $axes.greed - old.greed, loyalty: $axes.loyalty - old.loyalty} AS change,
     @calm_was(npc) AS was
@shift(w, npc, other, change, action, 'action/' + action.id)
MATCH (other)<-[tie:TRUSTS]-(npc)-[shifted:SHIFTED {toward: $other}]->(action)
// As with a tie that is written in a world file, the two are acquainted.
FOREACH (_ IN CASE WHEN tie.basis = 'opinion' AND tie.trust > 0 THEN [1] ELSE [] END |
  @bond(tie, shifted, 'acquaintance', @most(w.rules.acquaintance_closeness, tie.trust * 100), w.now))
@wake_to_act(w, npc)
RETURN w.scope AS scope, collect(was) AS was,
       collect(@stance_check(w, npc.id, other.id, action, 'action/' + action.id)) AS checks
