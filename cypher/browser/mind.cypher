// What one person believes of a claim and of five recent others, each with its account.
MATCH (:NPC {world: $world, id: $npc})-[:BELIEVES]->(belief)-[:RESTS_ON]->(evidence)
MATCH mind = (evidence)-[:SUPPORTS]->()
RETURN belief.claim AS claim, mind ORDER BY claim = $claim DESC, belief.since DESC, claim LIMIT 6
