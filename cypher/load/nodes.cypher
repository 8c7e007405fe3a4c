// Nodes of one of the model's labels.
// :param scope => 1
// :param world => 'mill-lane'
// :param label => 'POI'
// :rows rows => [{id: 'inn', name: 'The Plough'}]
// :columns id: str, key: Key
UNWIND $rows AS row
CREATE (node:$($label))
SET node = row {.*, kgsim_scope: $scope, world: $world}
RETURN row.id AS id, @key(node) AS key
