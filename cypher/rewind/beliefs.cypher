// The beliefs that have had evidence since a past time, each as it then stood.
// :param scope => 1
// :param at => 86400
// :columns key values basis
@beliefs_of($scope) AND belief.since <= $at AND COUNT { (belief)-[:WEIGHED]->() } > 0
WITH belief, COLLECT {
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence) RETURN evidence ORDER BY evidence.number
} AS whole
WHERE whole[-1].at > $at
WITH belief, [evidence IN whole WHERE evidence.at <= $at] AS history
RETURN @key(belief) AS key, [last IN history[-1..] | last {.confidence, .suspected}][0] AS values,
       @key([evidence IN history WHERE @adopts(evidence.outcome)][-1]) AS basis
