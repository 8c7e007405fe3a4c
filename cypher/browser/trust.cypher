// The strongest ties.
MATCH tie = (one:NPC {world: $world})-[axes:TRUSTS]->(other)
RETURN tie ORDER BY abs(axes.trust) DESC, one.id, other.id LIMIT 80
