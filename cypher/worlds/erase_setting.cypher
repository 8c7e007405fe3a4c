// Delete some of a world's other nodes.
// :param {scope: 1, batch: 5000}
@setting()
WITH node LIMIT $batch
DETACH DELETE node
RETURN count(*) AS erased
