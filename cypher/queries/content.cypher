// The content that a world was made from.
// :param scope => 1
// :columns content
@find(recipe, Recipe, $scope, 'recipe')
RETURN recipe.content AS content
