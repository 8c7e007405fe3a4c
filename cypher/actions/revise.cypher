// Begin a revision, so that every handle reads again what it keeps of the world.
// :param scope => 1
// :param revision => 1
// :param features => ['hushes']
// :columns scope was
@find_world(world, kgsim_scope, $scope)
WITH world, world {label: 'World', .id, .features} AS was
SET world.kgsim_revision = $revision,
    world.features = world.features + [feature IN $features WHERE NOT feature IN world.features]
RETURN $scope AS scope, [was] AS was
