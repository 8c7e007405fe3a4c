// The latest commits to a world. Taking the lock waits for any that is still under way.
// :param scope => 1
// :columns receipts: list[int]
@find_world(world, kgsim_scope, $scope)
@lock(world)
RETURN coalesce(world.kgsim_receipts, []) AS receipts
