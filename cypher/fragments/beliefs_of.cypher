// beliefs_of(scope)
// Each belief in a world.
// :gives belief
MATCH (belief:Belief) USING INDEX SEEK belief:Belief(kgsim_scope, holder, claim)
WHERE belief.kgsim_scope = @scope AND belief.holder IS NOT NULL AND belief.claim IS NOT NULL
