// How edges stood at a past time, where they have changed. Null `values` mean that there was none.
// :param scope => 1
// :param at => 86400
// :columns type start end values
CALL () {
  @each(npc, NPC)
  MATCH (npc)-[shift:SHIFTED]->()
  WITH npc, shift.toward AS toward, min(shift.at) AS first,
       collect(CASE WHEN shift.at > $at THEN shift END) AS later
  WHERE later <> []
  @find(other, NPC, $scope, toward)
  MATCH (npc)-[tie:TRUSTS]->(other)
  WITH *, @bond_before(tie, later) AS bond
  WITH *, tie {.*, basis: bond.basis, closeness: bond.closeness, since: bond.since} AS bonded
  WITH npc, other, bond, first, reduce(axes = bonded, shift IN later | axes {
    .*, trust: axes.trust - coalesce(shift.trust, 0), fear: axes.fear - coalesce(shift.fear, 0),
    greed: axes.greed - coalesce(shift.greed, 0), loyalty: axes.loyalty - coalesce(shift.loyalty, 0)
  }) AS axes
  // A tie that content did not give began as an opinion, at its first shift.
  RETURN 'TRUSTS' AS type, npc, other, CASE
    WHEN first > $at AND (bond.basis = 'opinion' OR bond.since IS NOT NULL) THEN null
    WHEN bond.since > $at THEN axes {.*, basis: 'opinion', closeness: 0, since: null}
    ELSE axes END AS values
  UNION ALL
  @each(event, Event) AND event.at <= $at
  MATCH (npc)-[:WITNESSED]->(event)
  @find_belief(belief, $scope, npc.id, event.id)
  WHERE NOT EXISTS {
    MATCH (belief)-[:RESTS_ON|WEIGHED]->(sight {source: 'witnessed'}) WHERE sight.at <= $at
  }
  RETURN 'WITNESSED' AS type, npc, event AS other, null AS values
  UNION ALL
  @each(line, Line)
  MATCH (npc)-[said:SAID]->(line) WHERE said.at > $at
  WITH npc, line, COLLECT {
    MATCH (npc)-[:SPOKE]->(speech {line: line.id}) WHERE speech.at <= $at
    RETURN speech ORDER BY speech.at, coalesce(speech.action, 0), speech.id
  } AS speeches
  RETURN 'SAID' AS type, npc, line AS other, CASE WHEN speeches <> [] THEN {
    at: speeches[-1].at,
    to: reduce(heard = [], speech IN speeches | [id IN heard WHERE id <> speech.listener] + speech.listener)
  } END AS values
}
RETURN type, @key(npc) AS start, @key(other) AS end, values
