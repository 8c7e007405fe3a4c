// Each grudge that stands, back to the event.
MATCH trail = (:NPC {world: $world})-[:RESENTS]->(grudge)-[:BECAUSE]->()-[:DERIVED_FROM*]->(:Event)
WHERE grudge.until IS NULL
RETURN trail ORDER BY grudge.severity DESC, grudge.id LIMIT 20
