// item(w, belief, basis, held, claim)
// Something that the teller could say, as dialogue needs it. `claim` is that of the story, which for a
// cover story need not be the `believed_claim`.
{
  believed_claim: @belief.claim, claim: @wording(@claim), values: @held.values, grade: @basis.grade,
  suspected: coalesce(@belief.suspected, []),
  confidence: @faded(@belief.confidence, @memory_time(@belief, w.now - @belief.rehearsed_at),
                     w.rules.confidence_half_life)
}
