// The arguments of every `do alter`.
// :param scope => 1
// :columns arguments: str
@find_world(world, kgsim_scope, $scope)
MATCH (world)-[:LOGGED]->(action) WHERE action.verb = 'alter'
RETURN action.arguments AS arguments
