// Delete nodes, with their edges.
// :param keys => [7]
UNWIND $keys AS key
@find_by_key(node, key)
DETACH DELETE node
