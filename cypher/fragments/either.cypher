// either(a, b)
// Noisy-or of two confidences, each in ten-thousandths.
(10000 - (10000 - (@a)) * (10000 - (@b)) / 10000)
