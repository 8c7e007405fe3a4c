// memory_time(belief, elapsed)
// Time as it wears on one belief: faster for a poor memory, and not at all for a perfect one.
((@elapsed) * coalesce(@belief.fading, 10000) / 10000)
