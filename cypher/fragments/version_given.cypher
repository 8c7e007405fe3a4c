// version_given(evidence, as_heard)
// The variant that a piece of evidence supports or, `as_heard`, the one that its source gave.
coalesce([(@evidence)-[:HEARD]->(given) WHERE @as_heard | given][0], [(@evidence)-[:SUPPORTS]->(given) | given][0])
