// Every node of a world, with the edges that leave it, in no order.
// :param scope => 1
// :columns label: str, properties: Row, edges: list[Row]
@everything()
RETURN labels(node)[0] AS label, properties(node) AS properties,
       [(node)-[edge]->(other) WHERE other.world = node.world
         | {type: type(edge), properties: properties(edge), label: labels(other)[0], id: other.id}
       ] AS edges
