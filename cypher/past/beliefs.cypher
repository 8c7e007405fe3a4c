// The beliefs that have had evidence since a moment, each as its evidence had left it by then.
// :param scope => 1
// :param at => 86400
// :param actions => 0
// :columns key: Key, values: Row | None, basis: Key | None
@beliefs_of($scope) AND belief.since <= $at AND COUNT { (belief)-[:WEIGHED]->() } > 0
WITH belief, COLLECT {
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence) RETURN evidence ORDER BY evidence.number
} AS whole
WHERE @is_later(whole[-1])
WITH belief, [evidence IN whole WHERE NOT @is_later(evidence)] AS history
RETURN @key(belief) AS key, [last IN history[-1..] | last {.confidence, .suspected}][0] AS values,
       @key([evidence IN history WHERE @adopts(evidence.outcome)][-1]) AS basis
