// Lock a world, so that no tick or action changes it until this transaction ends.
// :param scope => 1
// :columns time: int, actions: int, news_until: int | None, watch_until: int | None, revision: int | None,
//   has_bodies: bool
@find_world(world, kgsim_scope, $scope)
@lock(world)
WITH world WHERE world.kgsim_name IS NOT NULL
RETURN world.time AS time, world.actions AS actions, world.news_until AS news_until,
       world.watch_until AS watch_until, world.kgsim_revision AS revision,
       EXISTS { @bodies($scope, world.time) } AS has_bodies
