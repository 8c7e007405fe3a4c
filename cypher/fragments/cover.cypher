// cover(belief)
// The lie that is told in place of a belief, as a list of one or none.
[(@belief)-[covering:COVERED_BY]->(cover) WHERE covering.dropped_at IS NULL | cover]
