// in_full(node, entry, at)
// An entry of the log, with the parts that cost too much to read for all that are passed over.
CASE WHEN node:Evidence THEN COLLECT {
  MATCH (node)-[:SUPPORTS]->(version)-[:VERSION_OF]->(claim)
  WITH claim, coalesce([(node)-[:HEARD]->(given) | given][0], version) AS variant
  RETURN @entry(node, [(node)-[:TOLD_BY]->(who) | who.id][0], claim, variant)
}[0] ELSE entry {.*, at: at, found: CASE WHEN node:Contradiction THEN @contradiction(node, at) END} END
