// would_answer(w, teller, holder, own, basis, held, claim, trust, silence)
// Whether a teller who is asked would give this listener its version of a claim.
((@claim.lasting AND @own.confidence > 0
  OR @sure_enough(w, @faded(@own.confidence, @silence, w.rules.confidence_half_life)))
 AND @withheld(w, @teller, @holder, @claim, @held, @trust) IS NULL
 AND coalesce(@quiet(@claim, @basis.gist, @silence, w.rules), '') <> 'forgotten')
