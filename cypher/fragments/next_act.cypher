// next_act(scope)
// When anyone next thinks of acting, or has a step of a chain due. Null for never.
reduce(soonest = null, moment IN COLLECT {
  MATCH (restless:NPC) USING INDEX SEEK restless:NPC(kgsim_scope, ponders_at)
  WHERE restless.kgsim_scope = @scope AND restless.ponders_at IS NOT NULL
  RETURN restless.ponders_at ORDER BY restless.kgsim_scope, restless.ponders_at LIMIT 1
} + COLLECT {
  MATCH (pending:Chain) USING INDEX SEEK pending:Chain(kgsim_scope, due)
  WHERE pending.kgsim_scope = @scope AND pending.due IS NOT NULL
  RETURN pending.due ORDER BY pending.kgsim_scope, pending.due LIMIT 1
} | @least(soonest, moment))
