// Edges of one of the model's types, between nodes that have just been loaded or imported.
// :param type => 'AT'
// :param rows => [['4:...', '4:...', {}]]
UNWIND $rows AS row
MATCH (start) WHERE elementId(start) = row[0]
MATCH (finish) WHERE elementId(finish) = row[1]
CREATE (start)-[edge:$($type)]->(finish)
SET edge = row[2]
