// Whoever holds something as seen is a witness of its event.
// :param scope => 1
// :columns id: str
@beliefs_of($scope)
MATCH (holder)-[:BELIEVES]->(belief)-[:RESTS_ON|WEIGHED]->(evidence)
WHERE evidence.source = 'witnessed'
  AND NOT EXISTS { (evidence)-[:DERIVED_FROM]->()<-[:WITNESSED]-(holder) }
RETURN evidence.id AS id
