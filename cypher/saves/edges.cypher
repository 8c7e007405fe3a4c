// The edges of a world, but for those along which a node is found.
// :param scope => 1
// :param owning => ['VERSION_OF']
// :columns type start end properties
@everything()
UNWIND [(node)-[edge]->() WHERE NOT type(edge) IN $owning | edge] AS edge
RETURN type(edge) AS type, elementId(node) AS start, elementId(endNode(edge)) AS end,
       properties(edge) AS properties
