// A world's tick and time.
// :param scope => 1
// :columns tick: int, time: int, revision: int | None
@find_world(world, kgsim_scope, $scope) WHERE world.kgsim_name IS NOT NULL
RETURN world.tick AS tick, world.time AS time, world.kgsim_revision AS revision
