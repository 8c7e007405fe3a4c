// One person's closest circle, in which every arrow that says TRUSTS means it.
MATCH (npc:NPC {world: $world, id: $npc})-[tie:TRUSTS]-(other)
WITH npc, other, max(tie.trust) AS strength ORDER BY strength DESC, other.id LIMIT 12
WITH npc, collect(other) AS others
// Browser draws every edge between these people, so take only those who keep the arrows few and true.
WITH npc, reduce(drawn = [npc], next IN others |
  CASE WHEN COUNT { UNWIND drawn + next AS one MATCH (one)-->(two) WHERE two IN drawn + next } <= 18
        AND NOT EXISTS { MATCH (next)-[cold:TRUSTS]-(one) WHERE one IN drawn AND cold.trust <= 0 }
       THEN drawn + next ELSE drawn END) AS drawn
MATCH tie = (npc)-[axes:TRUSTS]-(other) WHERE other IN drawn
RETURN tie ORDER BY axes.trust DESC, other.id
