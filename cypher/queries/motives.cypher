// The beliefs behind people's grudges and goals, and those that name one other person.
// :param scope => 1
// :param people => [{npc: 'ada', claims: ['theft']}]
// :param toward => 'you'
// :param at => 86400
// :param rules => {}
// :columns state: Row, claim: Row, is_rumor: bool | None
WITH COLLECT {
  @each(claim, Claim) AND claim.minor IS NULL AND $toward IS NOT NULL
  WITH claim WHERE EXISTS { (claim)<-[:VERSION_OF]-(version) WHERE $toward IN version.values }
  RETURN claim.id
} AS naming
UNWIND $people AS person
UNWIND person.claims + naming AS id
WITH DISTINCT person, id
@find_belief(belief, $scope, person.npc, id)
@recall(belief, $at)
RETURN state {.*, contradicted: any(doubt IN @open_contradictions(belief.holder)
                                    WHERE claim.id IN doubt.claims)} AS state,
       @wording(claim) AS claim,
       state.stage <> 'forgotten' AND @names(claim, held.values, 'npc', $toward) AS is_rumor
ORDER BY state.since, claim.id
