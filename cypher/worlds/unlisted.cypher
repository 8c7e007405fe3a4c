// Worlds whose nodes are waiting to be deleted.
// :columns scope
MATCH (world:World)
WHERE world.kgsim_scope IS NOT NULL AND world.kgsim_name IS NULL AND world.kgsim_draft IS NULL
RETURN world.kgsim_scope AS scope
