// The ties that have shifted since a moment, each as its shifts had left it by then.
// :param scope => 1
// :param at => 86400
// :param actions => 0
// :columns id: str, values: Row
@each(npc, NPC)
MATCH (npc)-[shift:SHIFTED]->() WHERE @is_later(shift)
WITH npc, shift.toward AS toward, collect(shift) AS later
@find(other, NPC, $scope, toward)
MATCH (npc)-[tie:TRUSTS]->(other)
WITH *, @axes_before(tie, later) AS axes, @bond_before(tie, later) AS bond
RETURN npc.id + '/' + other.id AS id,
       axes {.*, basis: bond.basis, closeness: bond.closeness, since: bond.since} AS values
