// because(record, node)
// Link a record to its cause, if it has one. Element ids hold within a transaction, and none is kept.
CALL (*) {
  MATCH (reason) WHERE elementId(reason) = @node
  CREATE (@record)-[:BECAUSE]->(reason)
}
