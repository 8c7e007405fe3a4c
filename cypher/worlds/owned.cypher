// Worlds that last only as long as the process that made them: drafts, and scratch worlds.
// :columns scope: int, owner: str
MATCH (world:World) WHERE world.kgsim_owner IS NOT NULL
RETURN world.kgsim_scope AS scope, world.kgsim_owner AS owner
