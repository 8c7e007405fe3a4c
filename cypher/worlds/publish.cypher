// List a finished world, and unlist the one that it replaces, in one step. No row if the name is taken.
// :param scope => 1
// :param replace => false
// :param is_scratch => false
// :columns name: str
@find_world(world, kgsim_scope, $scope)
OPTIONAL @find_world(old, kgsim_name, world.kgsim_draft)
WITH * WHERE old IS NULL OR $replace
SET old.kgsim_name = null
WITH world
SET world.kgsim_name = world.kgsim_draft, world.kgsim_draft = null,
    world.kgsim_owner = CASE WHEN $is_scratch THEN world.kgsim_owner END
RETURN world.kgsim_name AS name
