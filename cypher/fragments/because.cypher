// because(record, node)
// Link a record to its cause, if it has one.
CALL (*) {
  @find_by_key(reason, @node)
  CREATE (@record)-[:BECAUSE]->(reason)
}
