// axes_before(axes, shifts)
// The axes of a tie before these shifts.
reduce(before = @axes {.trust, .fear, .greed, .loyalty}, shift IN @shifts | {
  trust: before.trust - coalesce(shift.trust, 0), fear: before.fear - coalesce(shift.fear, 0),
  greed: before.greed - coalesce(shift.greed, 0), loyalty: before.loyalty - coalesce(shift.loyalty, 0)
})
