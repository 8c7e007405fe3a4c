// The wrongs that some people lay at the door of someone's `faces` at a time, and how many of those people could.
// They are the living among `people` and the members of `group`, but for the `silent`.
// Each believer comes with whether they excuse the deed.
// :param scope => 1
// :param faces => ['you']
// :param people => ['ada']
// :param group => 'watch'
// :param silent => []
// :param at => 1800
// :param rules => {}
// :columns members: int, deeds: list[Row]
WITH COLLECT { UNWIND $faces AS id @find(face, NPC, $scope, id) RETURN face } AS accused
CALL () {
  UNWIND $people AS id @find(member, NPC, $scope, id) RETURN member
  UNION
  @find(group, Group, $scope, $group)
  MATCH (group)<-[joined:MEMBER_OF]-(member)
  WHERE @linked(joined, $at)
  RETURN member
}
WITH accused, member WHERE NOT member IN accused AND coalesce(member.died_at > $at, true) AND NOT member.id IN $silent
WITH accused, collect(member) AS members
RETURN size(members) AS members, COLLECT {
  // Blame always leaves a tie, which is quicker to look for.
  UNWIND accused AS face
  UNWIND [member IN members WHERE EXISTS { (member)-[:TRUSTS]->(face) }] AS member
  MATCH (member)-[rating:RATED {subject: face.id}]->(piece) WHERE rating.at <= $at
  MATCH (piece)<-[:RESTS_ON|WEIGHED]-(belief)
  WITH belief, sum(rating.share) AS share, max(rating.at) AS rated_at,
       sum(CASE WHEN rating.excuse IS NOT NULL THEN rating.share ELSE 0 END) AS excused, min(piece.gist) AS gist
  WHERE share > 0
  // Few can have been forgotten, and it takes a belief's whole history to be sure.
  CALL (belief, rated_at, gist) {
    WITH belief WHERE @faded(gist, @memory_time(belief, $at - rated_at), $rules.gist_half_life) < $rules.forgotten_below
    @recall(belief, $at)
    RETURN 'forgotten' IN collect(state.stage) AS is_forgotten
  }
  WITH belief.claim AS id, collect(CASE WHEN NOT is_forgotten THEN [belief.holder, excused > 0] END) AS believers
  @find(deed, Claim, $scope, id) WHERE deed.harm > 0
  RETURN deed {.id, .kind, .harm, believers}
} AS deeds
