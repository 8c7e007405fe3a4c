// Ties as they were at a time: all of one person's in both directions, or those among some people.
// :param scope => 1
// :param npc => 'ada'
// :param among => null
// :param at => 86400
// :columns npc other trust fear greed loyalty basis
@each(one, NPC) AND ($among IS NULL OR one.id IN $among)
MATCH (one)-[tie:TRUSTS]->(other)
WHERE ($among IS NULL OR other.id IN $among) AND ($npc IS NULL OR $npc IN [one.id, other.id])
WITH one, other, tie, [(one)-[shift:SHIFTED]->() WHERE shift.toward = other.id | shift] AS shifts
WITH *, [shift IN shifts WHERE shift.at > $at] AS undone
WITH *, @bond_before(tie, undone) AS bond
// An opinion of a stranger begins with its first shift.
WHERE coalesce(bond.since <= $at, true) AND (bond.basis <> 'opinion' OR size(undone) < size(shifts))
WITH one, other, bond, [axis IN ['trust', 'fear', 'greed', 'loyalty'] |
  reduce(value = tie[axis], later IN undone | value - coalesce(later[axis], 0))] AS axes
RETURN one.id AS npc, other.id AS other, axes[0] AS trust, axes[1] AS fear, axes[2] AS greed,
       axes[3] AS loyalty, bond.basis AS basis
ORDER BY npc, other
