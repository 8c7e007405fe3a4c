// tick_end(at, clock)
// The time of the tick that holds a moment.
(@at + ((@clock.start - @at) % @clock.tick_length + @clock.tick_length) % @clock.tick_length)
