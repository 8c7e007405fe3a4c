// lucky(a, b, salts, chance)
// True with the given chance, from 0.0 to 1.0.
(@draw(@a, @b, @salts) < (@chance) * 2147483647.0)
