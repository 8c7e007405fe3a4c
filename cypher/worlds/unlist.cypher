// From here on these worlds are gone, though their nodes take a while to delete.
// :param scopes => [1]
UNWIND $scopes AS scope
@find_world(world, kgsim_scope, scope)
SET world.kgsim_name = null, world.kgsim_draft = null, world.kgsim_owner = null
