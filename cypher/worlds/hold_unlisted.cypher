// Lock a world that is waiting to be deleted. A world can look so to a reader while another process
// publishes it, since Neo4j reads one property at a time. Under the lock it cannot.
// :param scope => 1
// :columns scope: int
@find_world(world, kgsim_scope, $scope)
@lock(world)
WITH world WHERE world.kgsim_name IS NULL AND world.kgsim_draft IS NULL
RETURN world.kgsim_scope AS scope
