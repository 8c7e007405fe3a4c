// said(evidence)
// The slots that a piece of evidence gave, whatever its holder made of them.
coalesce([(@evidence)-[:HEARD]->(heard) | heard.values][0],
         [(@evidence)-[:SUPPORTS]->(supported) | supported.values][0])
