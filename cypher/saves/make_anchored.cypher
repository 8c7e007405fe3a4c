// :param {scope: 1, world: 'mill-lane', label: 'POI', rows: [{id: 'inn'}]}
UNWIND $rows AS row
CREATE (node:$($label))
SET node = row {.*, kgsim_scope: $scope, world: $world}
RETURN collect(elementId(node)) AS keys
