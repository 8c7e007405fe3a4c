// A speaker gives up any cover story of a claim. If they `withdraw` it, the listener drops it too, unless
// they have another account of it, and so does the speaker, unless they had been lying. That settles the
// contradictions that it was in.
// :param scope => 1
// :param speaker => 'ada'
// :param listener => 'you'
// :param claim => 'theft'
// :param withdraw => true
// :columns scope: int, was: list[Row], concluded: list[Row]
@worlds()
@find(speaker, NPC, $scope, $speaker)
FOREACH (covering IN [(speaker)-[:INVENTED]->({claim: $claim})<-[edge:COVERED_BY]-() WHERE edge.dropped_at IS NULL | edge] |
  @drop(w, covering))
WITH w, speaker, EXISTS { (speaker)-[:INVENTED]->({claim: $claim}) } AS has_lied WHERE $withdraw
UNWIND [$speaker, $listener] AS id
@find_belief(belief, $scope, id, $claim)
MATCH (belief)-[resting:RESTS_ON]->(basis)-[:SUPPORTS]->(held)-[:VERSION_OF]->(claim)
WHERE belief.confidence > 0 AND CASE id WHEN $speaker THEN NOT has_lied ELSE NOT EXISTS {
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece) WHERE piece.weight > 0 AND NOT EXISTS { (piece)-[:TOLD_BY]->(speaker) }
} END
WITH *, @belief_was(belief) AS was
@conclude(w, belief, resting, basis, held, {outcome: 'refuted', name: speaker.name + ' took it back', confidence: 0})
SET belief.news_until = null
WITH *
CALL (w, belief, claim, conclusion) {
  MATCH (open:Contradiction) USING INDEX SEEK open:Contradiction(kgsim_scope, holder, open_until)
  WHERE open.kgsim_scope = w.scope AND open.holder = belief.holder AND open.open_until > w.now
    AND claim.id IN open.claims
  WITH open, open {label: 'Contradiction', .id, .open_until} AS unsettled
  SET open.open_until = w.now
  CREATE (open)-[:SETTLED_BY]->(conclusion)
  RETURN collect(unsettled) AS settled
}
RETURN w.scope AS scope, reduce(so_far = [], some IN collect([was] + settled) | so_far + some) AS was,
       collect(@concluded(claim, belief, conclusion, held)) AS concluded
