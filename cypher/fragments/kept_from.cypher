// kept_from(evidence)
// Where someone took just one detail from an account: their own earlier one, which gave the rest.
CASE WHEN EXISTS { (@evidence)-[:HEARD]->() } THEN COLLECT {
  MATCH (@evidence)<-[:RESTS_ON|WEIGHED]-()-[:RESTS_ON|WEIGHED]->(own_earlier)
  WHERE own_earlier.number < @evidence.number AND @adopts(own_earlier.outcome)
  RETURN own_earlier ORDER BY own_earlier.number DESC LIMIT 1
}[0] END
