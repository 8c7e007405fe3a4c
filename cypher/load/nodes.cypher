// Nodes of one of the model's labels.
// :param {scope: 1, world: 'mill-lane', label: 'POI', rows: [{id: 'inn', name: 'The Plough'}]}
UNWIND $rows AS row
CREATE (node:$($label))
SET node = row {.*, kgsim_scope: $scope, world: $world}
