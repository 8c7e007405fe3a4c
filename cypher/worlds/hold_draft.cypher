// Lock an unfinished world. No row means that another process has given it up.
// :param scope => 1
// :columns name: str, watch_until: int | None, has_bodies: bool
@find_world(world, kgsim_scope, $scope)
@lock(world)
WITH world WHERE world.kgsim_draft IS NOT NULL
RETURN world.kgsim_draft AS name, world.watch_until AS watch_until,
       EXISTS { @bodies($scope, world.time) } AS has_bodies
