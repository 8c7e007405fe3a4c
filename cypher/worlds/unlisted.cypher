// Worlds whose nodes seem to be waiting to be deleted. Only `hold_unlisted` can be sure.
// :columns scope: int
MATCH (world:World)
WHERE world.kgsim_scope IS NOT NULL AND world.kgsim_name IS NULL AND world.kgsim_draft IS NULL
RETURN world.kgsim_scope AS scope
