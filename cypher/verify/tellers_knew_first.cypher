// Whoever told something held it already or made it up, and was alive.
// :param scope => 1
// :columns id: str
@beliefs_of($scope)
MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence)
WHERE evidence.source IN ['told', 'overheard'] AND NOT EXISTS {
  MATCH (teller)<-[:TOLD_BY]-(evidence)-[:DERIVED_FROM]->(parent)
  MATCH (parent)<-[:RESTS_ON|WEIGHED|INVENTED]-(tellers_belief)
  WHERE parent.holder = teller.id AND coalesce(tellers_belief.claim, parent.claim) = belief.claim
    AND parent.at <= evidence.at AND (teller.died_at IS NULL OR teller.died_at >= evidence.at)
}
RETURN evidence.id AS id
