// part(amount, share)
// A share of a whole number, rounded the same way on both sides of zero.
toInteger(sign(@amount) * ((abs(@amount) * (@share) + 5000) / 10000))
