// Each belief is what its evidence adds up to, so the past and the present agree.
// :param scope => 1
// :param at => 86400
// :param rules => {}
// :columns id: str
@beliefs_of($scope)
CALL (belief) {
  @recall(belief, $at)
  WITH EXISTS { (belief)-[:RESTS_ON]->(basis) } AND belief.since = history[0].at
       AND belief.rehearsed_at = rehearsed_at AND belief.confidence = history[-1].confidence
       AND coalesce(belief.suspected, []) = state.suspected
       AND history[-1].number = size(history)
       AND size(history) = COUNT { (belief)-[:RESTS_ON|WEIGHED]->() } AS agrees
  RETURN collect(agrees) AS verdicts
}
WITH belief WHERE verdicts <> [true]
RETURN belief.id AS id
