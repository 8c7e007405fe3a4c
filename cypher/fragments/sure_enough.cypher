// sure_enough(w, confidence)
// Whether someone is sure enough of a story to pass it on.
(@confidence >= w.rules.min_confidence)
