// What a world was made from, and what players have done in it.
// :param {scope: 1, at: 86400}
MATCH (recipe:Recipe {kgsim_scope: $scope, id: 'recipe'})
RETURN recipe.content AS content, COLLECT {
  @each(action, Action) AND action.at <= $at
  RETURN action {.at, .verb, .arguments, .text} AS done ORDER BY action.number
} AS actions
