// concluded(claim, belief, conclusion, version)
// For the tick, which has yet to judge a belief that its holder has thought again of.
{
  claim: @key(@claim), belief: @key(@belief), sways: coalesce(@claim.sways, []),
  entry: @entry(@conclusion, null, @claim, @version)
}
