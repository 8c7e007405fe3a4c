// What a world was made from, and what players have done in it.
// :param scope => 1
// :param at => 86400
// :columns content: str, actions: list[Row]
@find(recipe, Recipe, $scope, 'recipe')
RETURN recipe.content AS content, COLLECT {
  @each(action, Action) AND action.at <= $at
  RETURN action {.number, .at, .verb, .arguments, .text, .cause} AS done ORDER BY action.number
} AS actions
