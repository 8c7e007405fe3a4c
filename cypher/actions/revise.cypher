// Begin a revision, so that every handle reads again what it keeps of the world.
// :param scope => 1
// :param changes => {kgsim_revision: 1}
@find_world(world, kgsim_scope, $scope)
SET world += $changes
