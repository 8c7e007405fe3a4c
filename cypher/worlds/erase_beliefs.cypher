// Delete some of a world's beliefs, with their evidence.
// :param {scope: 1, batch: 5000}
@beliefs_of($scope)
WITH belief LIMIT $batch
FOREACH (evidence IN [(belief)-[:RESTS_ON|WEIGHED]->(held) | held] | DETACH DELETE evidence)
DETACH DELETE belief
RETURN count(*) AS erased
