// Ties as they were at a time: all of one person's in both directions, or those among some people.
// :param scope => 1
// :param npc => 'ada'
// :param among => null
// :param at => 86400
// :columns npc: str, other: str, trust: int, fear: int, greed: int, loyalty: int, basis: str
@each(one, NPC) AND ($among IS NULL OR one.id IN $among)
MATCH (one)-[tie:TRUSTS]->(other)
WHERE ($among IS NULL OR other.id IN $among) AND ($npc IS NULL OR $npc IN [one.id, other.id])
  AND coalesce(tie.at <= $at, true)
WITH one, other, tie, [(one)-[shift:SHIFTED]->() WHERE shift.toward = other.id AND shift.at > $at | shift] AS later
WITH one, other, @axes_before(tie, later) AS axes, @bond_before(tie, later) AS bond
RETURN one.id AS npc, other.id AS other, axes.trust AS trust, axes.fear AS fear, axes.greed AS greed,
       axes.loyalty AS loyalty, bond.basis AS basis
ORDER BY npc, other
