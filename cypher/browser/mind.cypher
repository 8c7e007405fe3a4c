// What one person believes.
MATCH mind = (:NPC {world: $world, id: $npc})-[:BELIEVES]->()-[:RESTS_ON]->()-[:SUPPORTS]->()
RETURN mind LIMIT 50
