// Format 2 adds only optional properties, so a world of format 1 needs no change.
// :param scope => 1
// :columns format
MATCH (world:World {kgsim_scope: $scope})
RETURN world.format AS format
