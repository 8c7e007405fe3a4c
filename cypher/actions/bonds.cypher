// How these pairs stand now: the axes of the tie, if there is one.
// :param scope => 1
// :rows pairs => [['ada', 'ben']]
// :columns pair: list[str], axes: list[int] | None
UNWIND $pairs AS pair
@find(npc, NPC, $scope, pair[0])
RETURN pair, [(npc)-[tie:TRUSTS]->(other) WHERE other.id = pair[1]
               | [tie.trust, tie.fear, tie.greed, tie.loyalty]][0] AS axes
