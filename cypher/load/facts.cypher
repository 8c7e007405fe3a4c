// Mark these claims as standing knowledge.
// :param scope => 1
// :param world => 'mill-lane'
// :param added_at => null
// :rows rows => ['mill.debt']
UNWIND $rows AS id
@find(claim, Claim, $scope, id)
CREATE (claim)-[:STATES]->(:Fact {
  kgsim_scope: $scope, world: $world, id: id, text: claim.text, added_at: $added_at, action: claim.action
})
