// The latest contradictions, with both sides and whoever is blamed.
MATCH noticed = (:NPC {world: $world})-[:NOTICED]->(found)
WITH noticed, found ORDER BY found.at DESC, found.id LIMIT 10
MATCH sides = (found)-[:DOUBTS|AGAINST|BLAMES]->()
RETURN noticed, sides
