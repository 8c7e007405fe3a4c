// What a revision can change, of all that a handle keeps.
// :param scope => 1
// :columns revision places players features awaited rules
@find_world(world, kgsim_scope, $scope)
RETURN world.kgsim_revision AS revision, world.places AS places, world.players AS players,
       world.features AS features, world.awaited AS awaited, world.rules AS rules
