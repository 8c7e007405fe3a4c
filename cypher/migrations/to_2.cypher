// A world of format 1 has no journal, so note when its journal begins.
// :param scope => 1
@find_world(world, kgsim_scope, $scope)
SET world.journal_from = world.time
