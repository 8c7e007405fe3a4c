// verdicts(scope, case)
// The verdicts on a case so far, in order.
COLLECT {
  MATCH (given:Verdict) USING INDEX SEEK given:Verdict(kgsim_scope, id)
  WHERE given.kgsim_scope = @scope AND given.id STARTS WITH @case + '/'
  RETURN given {.verdict, .closes, .accused, .holder, .at} AS verdict ORDER BY given.action
}
