// A world's variables, as JSON.
// :param scope => 1
// :columns variables: str | None
@find_world(world, kgsim_scope, $scope)
RETURN world.variables AS variables
