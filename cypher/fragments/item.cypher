// item(w, own, basis, held, claim)
// Something that the teller could say, as dialogue needs it.
{
  own: own.claim, claim: @wording(claim), values: held.values, grade: basis.grade,
  suspected: coalesce(own.suspected, []),
  confidence: @faded(own.confidence, @memory_time(own, w.now - own.rehearsed_at), w.rules.confidence_half_life)
}
