// beliefs_of(scope)
// Adds belief, for each one in a world.
MATCH (belief:Belief) USING INDEX belief:Belief(kgsim_scope, holder, claim)
WHERE belief.kgsim_scope = @scope AND belief.holder IS NOT NULL AND belief.claim IS NOT NULL
