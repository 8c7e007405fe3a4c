// The latest three contradictions, with what each side says and whoever is blamed.
MATCH (:NPC {world: $world})-[:NOTICED]->(found)
WITH found ORDER BY found.at DESC, found.id LIMIT 3
MATCH sides = (found)-[:DOUBTS|AGAINST|BLAMES]->(side)
RETURN found.id AS id, found.holder AS who, side.name AS side, sides, [version = (side)-[:SUPPORTS]->() | version] AS version
