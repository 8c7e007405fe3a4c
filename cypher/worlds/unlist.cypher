// From here on the world is gone, though its nodes take a while to delete.
// :param scope => 1
MATCH (world:World {kgsim_scope: $scope})
SET world.kgsim_name = null, world.kgsim_draft = null
