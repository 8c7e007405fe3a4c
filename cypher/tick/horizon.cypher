// When each world next has an authored event due, so that a long step can leap to it.
// :rows clocks => [{scope: 1, now: 1800}]
// :columns scope: int, moments: list[int]
UNWIND $clocks AS w
RETURN w.scope AS scope, COLLECT {
  MATCH (plan:Plan) USING INDEX SEEK plan:Plan(kgsim_scope, at)
  WHERE plan.kgsim_scope = w.scope AND plan.at > w.now
  RETURN plan.at ORDER BY plan.kgsim_scope, plan.at LIMIT 1
} + COLLECT {
  MATCH (trigger:Trigger) USING INDEX SEEK trigger:Trigger(kgsim_scope, due)
  WHERE trigger.kgsim_scope = w.scope AND trigger.due IS NOT NULL
  RETURN trigger.due ORDER BY trigger.kgsim_scope, trigger.due LIMIT 1
} AS moments
