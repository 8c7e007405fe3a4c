// :param scope => 1
MATCH (recipe:Recipe {kgsim_scope: $scope, id: 'recipe'})
RETURN recipe.configuration AS configuration
