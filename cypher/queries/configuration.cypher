// The seed configuration that a world was made from.
// :param scope => 1
// :columns configuration: str
@find(recipe, Recipe, $scope, 'recipe')
RETURN recipe.configuration AS configuration
