// The slots that a retelling can change.
// :param scope => 1
// :param world => 'mill-lane'
// :param rows => [{kind: 'theft', slot: {id: 'theft/item'}}]
UNWIND $rows AS row
MATCH (kind:ClaimKind {kgsim_scope: $scope, id: row.kind})
CREATE (kind)-[:CAN_GARBLE]->(slot:Slot)
SET slot = row.slot, slot.kgsim_scope = $scope, slot.world = $world
