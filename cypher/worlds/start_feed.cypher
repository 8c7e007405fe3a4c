// Have every process record this world's changes from now on.
// :param scope => 1
// :param revision => 1
@find_world(world, kgsim_scope, $scope)
SET world.kgsim_feed_from = [world.tick, world.actions], world.kgsim_revision = $revision
