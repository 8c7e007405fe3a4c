// accounts_alike(belief, source, values)
// The accounts of one version that someone has had from one kind of source, oldest first.
// The source is tested first, since a player may have overheard hundreds.
COLLECT {
  MATCH (@belief)-[:RESTS_ON|WEIGHED]->(prior)
  WITH prior, prior {.source, .weight, .at, .number} AS given WHERE given.source = @source
  WITH prior, given ORDER BY given.number WHERE @said(prior) = @values
  RETURN given {.*, teller: [(prior)-[:TOLD_BY]->(who) | @key(who)][0]}
}
