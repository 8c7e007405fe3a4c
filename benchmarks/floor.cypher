// The write floor: commit so many nodes, edges and properties, and do nothing else. It reads
// nothing, its edges join only new nodes, and its values are made on the server.
CALL () {
  UNWIND range(1, $beliefs) AS i
  CREATE (node:Belief {kgsim_scope: -1, holder: 'npc-' + toString((i * 7919 + $round * 31) % $people),
                       claim: 'theft-' + toString($round + i), news_until: $round})
  SET node += $fillers[CASE WHEN i <= $fuller THEN 1 ELSE 0 END]
  RETURN node
  UNION ALL
  UNWIND range($beliefs + 1, $nodes) AS i
  CREATE (node:Evidence)
  SET node = $fillers[CASE WHEN i <= $fuller THEN 1 ELSE 0 END]
  RETURN node
}
WITH collect(node) AS nodes
UNWIND range(1, $edges) AS i
WITH nodes[i % $nodes] AS one, nodes[(i + 1 + i / $nodes) % $nodes] AS other
CREATE (one)-[:SUPPORTS]->(other)
