// How often a player has lately used one sort of leverage on someone, to their face.
// :param scope => 1
// :param npc => 'ada'
// :param player => 'you'
// :param verb => 'bribe'
// :param since => 0
// :columns times: int
@find(npc, NPC, $scope, $npc)
RETURN COUNT {
  MATCH (npc)-[shift:SHIFTED {toward: $player}]->()
  WHERE shift.at > $since AND shift.cause STARTS WITH $verb + '/'
  RETURN DISTINCT shift.cause
} AS times
