// Set properties of nodes that have just been read. The caller journals what they were.
// :rows rows => [[7, {fears: true}]]
UNWIND $rows AS row
@find_by_key(node, row[0])
SET node += row[1]
