// sore_until(w, severity, at)
// When a grudge that began at a time will have faded enough for the two to talk again.
CASE WHEN @severity < w.rules.grudge_sore THEN @at
     ELSE @at + 1 + toInteger(w.rules.grudge_half_life * log(
       toFloat(@severity) / (@most(w.rules.grudge_sore, 1))) / log(2)) END
