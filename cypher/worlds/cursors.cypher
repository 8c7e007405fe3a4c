// How far each of some worlds has come.
// :param names => ['mill-lane']
// :columns name: str, scope: int, tick: int, actions: int
UNWIND $names AS name
@find_world(world, kgsim_name, name)
RETURN name, world.kgsim_scope AS scope, world.tick AS tick, world.actions AS actions
