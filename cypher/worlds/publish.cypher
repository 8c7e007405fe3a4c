// List a finished world, and unlist the one that it replaces, in one step.
// :param {scope: 1, replace: false}
MATCH (world:World {kgsim_scope: $scope})
CALL (world) {
  MATCH (old:World {kgsim_name: world.kgsim_draft}) WHERE $replace
  SET old.kgsim_name = null
}
SET world.kgsim_name = world.kgsim_draft, world.kgsim_draft = null
