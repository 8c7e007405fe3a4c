// The six worst grudges that stand, each with the account and the version behind it.
// A grudge names both people. Their own nodes would bring in every tie between them.
MATCH (:NPC {world: $world})-[:RESENTS]->(grudge)
WHERE grudge.until IS NULL
WITH grudge ORDER BY grudge.severity DESC, grudge.id LIMIT 6
MATCH trail = (grudge)-[:BECAUSE]->(account)-[:SUPPORTS]->()
RETURN grudge.text AS what, account.name AS because, trail
