// draw(a, b, salts)
// A keyed draw, from 0 to 2^31 - 2. It depends on two keys and two salts, and on nothing else,
// so a change in one place leaves the luck everywhere else as it was. The square matters: with a
// linear mix, some pairs of keys correlate fully. No step overflows 64 bits.
[mixed IN [((@a + @salts[0]) % 2147483647) * ((@b + @salts[1]) % 2147483647) % 2147483647]
  | (mixed * mixed + mixed / 65536 + @salts[0]) % 2147483647][0]
