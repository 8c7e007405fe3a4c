// The latest three goals that people acted on, each traced back to its first account.
MATCH (npc:NPC {world: $world})-[:PURSUED]->(goal)
WITH npc, goal ORDER BY goal.at DESC, goal.id LIMIT 3
MATCH trail = (goal) (()-[:BECAUSE|DERIVED_FROM]->(:!Event))* (first)
WHERE NOT EXISTS { (first)-[:BECAUSE|DERIVED_FROM]->(:!Event) }
RETURN npc.name AS who, [step IN nodes(trail) | step.name] AS story, trail,
       [version = (first)-[:SUPPORTS]->() | version] AS version
