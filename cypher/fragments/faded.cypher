// faded(amount, elapsed, half_life)
// Decay is worked out on reading, and never written.
toInteger(round((@amount) * 0.5 ^ (toFloat(@elapsed) / @half_life)))
