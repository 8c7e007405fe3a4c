// Delete nodes, with their edges.
// :param keys => ['4:...']
UNWIND $keys AS key
MATCH (node) WHERE elementId(node) = key
DETACH DELETE node
