// What a world was made from, and then what each patch and addition changed of that, in order.
// :param scope => 1
// :columns id: str, content: str, configuration: str | None, arguments: str | None
@each(recipe, Recipe)
OPTIONAL @find(action, Action, $scope, toString(recipe.action)) WHERE action.verb = 'patch'
RETURN recipe.id AS id, recipe.content AS content, recipe.configuration AS configuration,
       action.arguments AS arguments
ORDER BY coalesce(recipe.action, 0)
