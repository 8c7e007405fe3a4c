// find_belief(node, scope, holder, claim)
// One person's belief about one claim, by their ids.
// :gives @node
MATCH (@node:Belief {kgsim_scope: @scope, holder: @holder, claim: @claim})
USING INDEX SEEK @node:Belief(kgsim_scope, holder, claim)
