// Set each world's clock back to the last tick run, when a transaction fills up before its end.
// :rows clocks => [{scope: 1, tick: 7}]
UNWIND $clocks AS w
@find_world(world, kgsim_scope, w.scope)
SET world.tick = w.tick, world.time = world.start + w.tick * world.tick_length
