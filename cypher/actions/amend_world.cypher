// Set properties of a world. With a new `kgsim_revision`, every handle reads again what it keeps.
// :param scope => 1
// :param changes => {kgsim_revision: 1}
@find_world(world, kgsim_scope, $scope)
SET world += $changes
