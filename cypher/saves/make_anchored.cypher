// Make nodes that an index finds.
// :param scope => 1
// :param world => 'mill-lane'
// :param label => 'POI'
// :param rows => [{id: 'inn'}]
// :columns keys: list[Key]
UNWIND $rows AS row
CREATE (node:$($label))
SET node = row {.*, kgsim_scope: $scope, world: $world}
RETURN collect(@key(node)) AS keys
