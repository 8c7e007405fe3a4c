// Delete some edges of a node that has too many to go at once. The edge that finds it stays.
// :param key => 7
// :param owning => ['VERSION_OF']
// :param most => 20000
// :columns erased: int
@find_by_key(node, $key)
MATCH (node)-[edge]-() WHERE NOT type(edge) IN $owning
WITH edge LIMIT $most
DELETE edge
RETURN count(*) AS erased
