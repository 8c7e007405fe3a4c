// The tick at which the step with a key ends, which is fixed when the key is first seen.
// Each that is kept reads "TICK REQUEST KEY", where the last two are hashes.
// :param scope => 1
// :param key => 'f00d'
// :param request => 'beef'
// :param ticks => 4
// :param last_tick => 9
// :columns kept tick
@find_world(world, kgsim_scope, $scope)
@lock(world)
WITH world, coalesce(world.kgsim_steps, []) AS steps WHERE world.kgsim_name IS NOT NULL
WITH world, steps, [step IN steps WHERE step ENDS WITH ' ' + $key][0] AS earlier,
     toString(coalesce($last_tick, world.tick + $ticks)) + ' ' + $request + ' ' + $key AS new
SET world.kgsim_steps = CASE WHEN earlier IS NULL THEN (steps + new)[-64..] ELSE steps END
RETURN coalesce(earlier, new) AS kept, world.tick AS tick
