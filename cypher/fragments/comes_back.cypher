// comes_back(parent, holder, belief, values, positions)
// Whether an account is the holder's own story coming back, or word of a document that they have read.
// One that has had a gap filled on the way is no longer just that.
EXISTS {
  MATCH (@parent)-[:DERIVED_FROM*0..]->(mine) WHERE mine.holder = @holder
    OR (mine.source = 'document' AND mine.document IN [(@belief)-[:RESTS_ON|WEIGHED]->(read) | read.document])
  MATCH (mine)-[:SUPPORTS]->(said)
  WHERE none(i IN @positions WHERE said.values[i] = 'unknown' AND @values[i] <> 'unknown')
}
