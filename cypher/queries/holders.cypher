// Everyone who has heard a claim, in the order that they first did.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :param rules => {}
// :columns state: Row, hops: int
@find(the_claim, Claim, $scope, $claim)
MATCH (the_claim)<-[:VERSION_OF]-()<-[:SUPPORTS]-(earliest)
WHERE earliest.number = 1
MATCH (earliest)<-[:RESTS_ON|WEIGHED]-(belief)
WITH belief
@recall(belief, $at)
RETURN state, COUNT { (basis)-[:DERIVED_FROM*0..]->()-[:TOLD_BY]->() } AS hops
ORDER BY state.since, state.npc
