// What one person has heard of a claim and of five recent others, each with its account.
MATCH (:NPC {world: $world, id: $npc})-[:BELIEVES]->(belief)-[:RESTS_ON]->(evidence)
MATCH mind = (evidence)-[:SUPPORTS]->(variant)
RETURN belief.claim AS claim, variant.values AS details, evidence.name AS how, mind
ORDER BY claim = $claim DESC, belief.since DESC, claim LIMIT 6
