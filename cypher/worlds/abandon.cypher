// Give up an unfinished world. A finished one is left alone.
// :param scope => 1
MATCH (world:World {kgsim_scope: $scope})
SET world.kgsim_draft = null
