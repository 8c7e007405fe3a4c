// Each time that a player examined something, with all the documents that each player has examined.
// :param scope => 1
// :param at => 86400
// :param players => ['you']
// :columns actions documents
RETURN COLLECT {
  @each(action, Action) AND action.verb = 'examine' AND action.at <= $at
  RETURN action {.at, .number, .text, .arguments, .readings} AS found ORDER BY action.number
} AS actions, COLLECT {
  UNWIND $players AS id
  @find(player, NPC, $scope, id)
  MATCH (player)-[:EXAMINED]->(document)
  RETURN document {.id, .name, .definition, player: id} AS found ORDER BY document.id
} AS documents
