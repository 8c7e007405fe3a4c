// Lock each world and set its clock to where this transaction will leave it. The tick is read
// under the lock, so two processes take turns and can neither lose nor double one.
// A stride is counted from the end of a lull, unless an action has come to disturb that.
// :rows clocks => [{scope: 1, ticks: 9, stride: 4, last_tick: null, lull: [0, 0]}]
// :param receipt => 1
// :columns scope: int, first: int, last: int, actions: int, news_until: int | None, watch_until: int | None,
//   next_move: int | None, next_act: int | None, alarms: list[Row], has_sensitive: bool,
//   triggers: list[Trigger], plans: list[str], revision: int | None, has_bodies: bool, has_errands: bool
UNWIND $clocks AS w
@find_world(world, kgsim_scope, w.scope)
@lock(world)
WITH w, world, world.tick AS first WHERE world.kgsim_name IS NOT NULL
WITH w, world, first, world.time AS earlier, @least(w.last_tick, first + w.ticks) AS goal,
     CASE WHEN world.actions = w.lull[1] AND w.lull[0] > first THEN w.lull[0] ELSE first END
       + w.stride AS reach
WITH w, world, first, earlier, @most(first, @least(goal, reach)) AS last
SET world.tick = last, world.time = world.start + last * world.tick_length
@receipt(world)
RETURN w.scope AS scope, first, last, world.actions AS actions, world.news_until AS news_until,
       world.watch_until AS watch_until,
       @next_move(w.scope) AS next_move, @next_act(w.scope) AS next_act,
       @alarms(w.scope, earlier) AS alarms,
       EXISTS { MATCH (npc:NPC) USING INDEX SEEK npc:NPC(kgsim_scope, senses)
                WHERE npc.kgsim_scope = w.scope AND npc.senses = true } AS has_sensitive,
       COLLECT {
         MATCH (trigger:Trigger) USING INDEX SEEK trigger:Trigger(kgsim_scope, due)
         WHERE trigger.kgsim_scope = w.scope AND trigger.due <= world.time
         RETURN trigger {.id, .due, .fired}
       } AS triggers,
       COLLECT {
         MATCH (plan:Plan) USING INDEX SEEK plan:Plan(kgsim_scope, at)
         WHERE plan.kgsim_scope = w.scope AND earlier < plan.at <= world.time
         RETURN plan.occurrence ORDER BY plan.at, plan.id
       } AS plans, world.kgsim_revision AS revision,
       EXISTS { @bodies(w.scope, earlier) } AS has_bodies, EXISTS { @errands(w.scope) } AS has_errands
