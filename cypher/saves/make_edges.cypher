// Make edges of one type, between nodes that an import has made.
// :param type => 'AT'
// :param rows => [['4:...', '4:...', {}]]
UNWIND $rows AS row
MATCH (start) WHERE elementId(start) = row[0]
MATCH (finish) WHERE elementId(finish) = row[1]
CREATE (start)-[edge:$($type)]->(finish)
SET edge = row[2]
