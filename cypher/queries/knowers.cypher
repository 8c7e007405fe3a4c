// From when each holder of a claim could have told it in a tick's conversations.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :columns sensitivity: str, knowers: list[Row], talks: list[Row]
@find(claim, Claim, $scope, $claim)
MATCH (claim)-[:ABOUT]->(event)
WITH claim, event, claim.minor IS NULL AND NOT EXISTS { (event)-[:BECAUSE]->() } AS precedes_talk
RETURN claim.sensitivity AS sensitivity, COLLECT {
  MATCH (claim)<-[:VERSION_OF]-()<-[:SUPPORTS]-(first) WHERE first.number = 1 AND first.at <= $at
  RETURN {npc: first.holder, since: first.at, action: coalesce(first.action, 0),
          is_early: precedes_talk AND first.action IS NULL AND NOT EXISTS { (first)-[:TOLD_BY]->() }}
} AS knowers, COLLECT {
  @each(action, Action) AND action.verb = 'converse' AND event.at <= action.at <= $at
  RETURN action {.at, .number, .arguments} AS talk ORDER BY action.number
} AS talks
