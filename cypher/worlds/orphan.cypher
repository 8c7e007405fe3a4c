// Give up a world whose maker has died, unless it was finished in the meantime.
// :param scope => 1
// :param owner => '...'
@find_world(world, kgsim_scope, $scope)
@lock(world)
WITH world WHERE world.kgsim_owner = $owner
SET world.kgsim_name = null, world.kgsim_draft = null, world.kgsim_owner = null
