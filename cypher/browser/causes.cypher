// The latest actions of NPCs, each with its goal, its belief, the tellers and the first event.
MATCH (:NPC {world: $world})-[:PURSUED]->(goal)<-[:BECAUSE]-(deed)
WITH deed ORDER BY deed.at DESC, deed.id LIMIT 5
MATCH trail = (deed)-[:BECAUSE|DERIVED_FROM*]->(root)
WHERE NOT EXISTS { (root)-[:BECAUSE|DERIVED_FROM]->() }
RETURN trail
