// Give up an unfinished world. A finished one is left alone.
// :param scope => 1
@find_world(world, kgsim_scope, $scope) WHERE world.kgsim_draft IS NOT NULL
SET world.kgsim_draft = null, world.kgsim_owner = null
