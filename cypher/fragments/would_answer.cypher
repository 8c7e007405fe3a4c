// would_answer(w, teller, holder, belief, basis, held, claim, trust, silence)
// Whether a teller who is asked would give this listener its version of a claim.
((@claim.lasting AND @belief.confidence > 0
  OR @sure_enough(w, @faded(@belief.confidence, @silence, w.rules.confidence_half_life)))
 AND @withheld(w, @teller, @holder, @claim, @held, @trust) IS NULL
 AND coalesce(@quiet(@claim, @basis.gist, @silence, w.rules), '') <> 'forgotten')
