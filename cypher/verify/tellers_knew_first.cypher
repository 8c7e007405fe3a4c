// Whoever told something held it already, and was alive.
@beliefs_of($scope)
MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence)
WHERE evidence.source = 'told' AND NOT EXISTS {
  MATCH (teller)<-[:TOLD_BY]-(evidence)-[:DERIVED_FROM]->(parent)<-[:RESTS_ON|WEIGHED]-(own)
  WHERE own.holder = teller.id AND own.claim = belief.claim AND parent.at <= evidence.at
    AND (teller.died_at IS NULL OR teller.died_at >= evidence.at)
}
RETURN evidence.id AS id
