// kept_from(evidence)
// Where someone took just one detail from an account: their own earlier one, which gave the rest.
CASE WHEN EXISTS { (@evidence)-[:HEARD]->() } THEN COLLECT {
  MATCH (@evidence)<-[:RESTS_ON|WEIGHED]-()-[:RESTS_ON|WEIGHED]->(earlier)
  WHERE earlier.number < @evidence.number AND @adopts(earlier.outcome)
  RETURN earlier ORDER BY earlier.number DESC LIMIT 1
}[0] END
