// The seed configuration that a world was made from.
// :param scope => 1
// :columns configuration
MATCH (recipe:Recipe {kgsim_scope: $scope, id: 'recipe'})
RETURN recipe.configuration AS configuration
