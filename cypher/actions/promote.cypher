// A claim is news again to those who still hold it. Null `people` are all of them.
// :param scope => 1
// :param claim => 'theft'
// :param people => null
// :columns scope: int, was: list[Row], holders: int, news_until: int | None
@worlds()
@find(claim, Claim, $scope, $claim)
CALL (w, claim) {
  MATCH (claim)<-[:VERSION_OF]-()<-[:SUPPORTS]-(basis)<-[:RESTS_ON]-(belief)<-[:BELIEVES]-(holder)
  WITH belief, basis, holder, @memory_time(belief, w.now - belief.rehearsed_at) AS silence
  WHERE ($people IS NULL OR holder.id IN $people) AND holder.died_at IS NULL
    AND coalesce(@quiet(claim, basis.gist, silence, w.rules), '') <> 'forgotten'
  WITH belief, @belief_was(belief) AS was, belief {label: 'Belief', .id, .promoted} AS promoted_was
  SET belief.rehearsed_at = w.now, belief.news_until = @fresh_until(w, claim, w.now),
      belief.discussed = [], belief.stale_tellings = null,
      belief.promoted = coalesce(belief.promoted, []) + w.now
  RETURN collect(was) + collect(promoted_was) AS was, count(belief) AS holders,
         max(belief.news_until) AS news_until
}
RETURN $scope AS scope, was, holders, news_until
