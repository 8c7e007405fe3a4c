// Append to the log of player actions.
// :param scope => 1
// :param verb => 'move'
// :param arguments => '{"who": "you", "place": "inn"}'
// :param text => '...'
// :param cause => null
// :param receipt => 1
// :columns node: Key
@find_world(world, kgsim_scope, $scope)
SET world.actions = world.actions + 1
@receipt(world)
CREATE (world)-[:LOGGED]->(action:Action {
  kgsim_scope: $scope, world: world.world, id: toString(world.actions), number: world.actions,
  tick: world.tick, at: world.time, verb: $verb, arguments: $arguments, text: $text, cause: $cause
})
RETURN @key(action) AS node
