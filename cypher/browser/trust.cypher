// One person's strongest ties, and the ties among those people.
MATCH (npc:NPC {world: $world, id: $npc})-[axes:TRUSTS]-(other)
WITH npc, other, max(abs(axes.trust)) AS strength ORDER BY strength DESC, other.id LIMIT 8
WITH npc, collect(other) AS others
// Browser draws every edge between these people, so take only those who keep the arrows few.
WITH npc, reduce(drawn = [npc, others[0]], next IN others[1..] |
  CASE WHEN COUNT { UNWIND drawn + next AS one MATCH (one)-->(two) WHERE two IN drawn + next } <= 18
       THEN drawn + next ELSE drawn END) AS drawn
MATCH tie = (npc)-[axes:TRUSTS]-(other) WHERE other IN drawn
RETURN startNode(axes).name AS who, endNode(axes).name AS toward, axes.trust AS trust, tie
ORDER BY abs(trust) DESC, who, toward
