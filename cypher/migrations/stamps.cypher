// Format 2 does not say by which action each node and edge was made. Where the graph does not show
// it either, take the first action of that moment that could have made it, and that names it.
// :param scope => 1
CALL () {
  @each(claim, Claim)
  MATCH (claim)-[:ABOUT]->(event)
  SET claim.at = event.at, claim.action = event.action
  FOREACH (fact IN [(claim)-[:STATES]->(stated) | stated] | SET fact.action = event.action)
  WITH claim, event
  MATCH (npc)-[saw:WITNESSED]->(event)
  @find_belief(belief, $scope, npc.id, claim.id)
  SET saw.action = COLLECT {
    MATCH (belief)-[:RESTS_ON|WEIGHED]->(sight {source: 'witnessed'}) RETURN sight.action ORDER BY sight.number
  }[0]
}
CALL () {
  CALL () { @each(node, Alarm) RETURN node UNION ALL @each(node, Obligation) RETURN node }
  MATCH (node)-[:BECAUSE]->(cause)
  SET node.action = coalesce(cause.number, cause.action)
}
CALL () {
  @beliefs_of($scope)
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece)
  WITH belief, piece ORDER BY piece.number
  WITH belief, collect(piece) AS history WHERE any(piece IN history WHERE piece.action IS NOT NULL)
  SET belief.action = history[0].action
  WITH history
  UNWIND history AS basis
  MATCH (basis)<-[edge:SHIFTED|RATED|CONCERNED_BY]-()
  SET edge.action = [piece IN history[basis.number - 1..] WHERE piece.at = edge.at][0].action,
      edge.dropped_by = [piece IN history[basis.number..] WHERE piece.at = edge.dropped_at][0].action
}
CALL () {
  @each(npc, NPC)
  MATCH (npc)-[:INVENTED]->()<-[cover:COVERED_BY]-() WHERE cover.dropped_at IS NOT NULL
  SET cover.dropped_by = [(npc)<-[:TOLD_BY]-(told {confessed: true, at: cover.dropped_at}) | told.action][0]
}
CALL () {
  @each(npc, NPC)
  MATCH (npc)-[shift:SHIFTED]->(cause) WHERE NOT cause:Evidence
  SET shift.action = CASE WHEN cause:Action THEN cause.number ELSE cause.action END
}
CALL () {
  @each(npc, NPC)
  MATCH (npc)-[shift:SHIFTED]->()
  WITH npc, shift ORDER BY shift.at, coalesce(shift.action, 0)
  WITH npc, shift.toward AS toward, collect(shift) AS shifts
  MATCH (npc)-[tie:TRUSTS]->({id: toward})
  // A tie that grew out of an opinion says only since when.
  FOREACH (since IN [since IN [tie.since] + [shift IN shifts | shift.was_since] WHERE since IS NOT NULL] |
    FOREACH (first IN [shift IN shifts WHERE shift.at = since
                       AND (shift.cause = 'meetings' OR (endNode(shift):Action AND coalesce(shift.trust >= 0, true)))][..1] |
      SET first.was_basis = 'opinion', first.was_closeness = 0, first.was_since = null))
  WITH * WHERE (@bond_before(tie, shifts)).basis = 'opinion'
  SET tie.at = shifts[0].at, tie.action = shifts[0].action
}
CALL () {
  @each(npc, NPC)
  MATCH (npc)-[edge:SCHEDULED|HOLDS]->() WHERE edge.since IS NOT NULL
  WITH npc, edge, edge.since - CASE type(edge) WHEN 'SCHEDULED' THEN 1 ELSE 0 END AS at
  SET edge.at = CASE WHEN coalesce(edge.layer[0], 1) > 0 THEN at END,
      edge.action = CASE edge.layer[0] WHEN 0 THEN edge.layer[1]
                    ELSE [(npc)-[:REACTED]->(reaction {at: at}) | reaction.action][0] END
}
CALL () {
  CALL () {
    @anchored()
    WITH node WHERE node.added_at IS NOT NULL AND coalesce(node.action, 0) = 0
    RETURN node AS made, node.added_at AS at, ['add', 'patch'] AS verbs,
           [coalesce(node.holder, split(node.id, '/')[0])] AS ids,
           CASE WHEN node:Script OR node:Recipe THEN toInteger(split(node.id, '/')[1]) END AS known
    UNION ALL
    CALL () { @each(start, NPC) RETURN start UNION ALL @each(start, POI) RETURN start
              UNION ALL @each(start, Document) RETURN start }
    MATCH (start)-[edge:MEMBER_OF|ADJACENT|BECAME|SHOWN|WENT]->(finish) WHERE edge.action IS NULL
    RETURN edge AS made, coalesce(edge.added_at, edge.at) AS at, CASE
      WHEN type(edge) = 'SHOWN' THEN ['show']
      WHEN edge.added_at IS NOT NULL OR (edge.number = 1 AND edge.at = start.added_at) THEN ['add', 'patch']
      WHEN type(edge) = 'BECAME' THEN ['tier', 'remove', 'restore'] END AS verbs,
      [start.id, finish.id] AS ids, null AS known
  }
  WITH *, COLLECT {
    @dated(action, Action, at, at) AND action.verb IN verbs
    RETURN action {.number, names_it: all(id IN ids WHERE action.arguments CONTAINS '"' + id + '"')} AS found
    ORDER BY found.names_it DESC, found.number
  } AS candidates
  // A tick may have made an edge that has `at`.
  WITH made, known, [found IN candidates WHERE found.names_it OR made.added_at IS NOT NULL] AS candidates
  SET made.action = coalesce(known, candidates[0].number)
}
CALL () {
  @each(npc, NPC) AND npc.player
  MATCH (npc)-[examined:EXAMINED]->(document)
  SET examined.action = COLLECT {
    @each(action, Action) AND action.readings CONTAINS '"id":"' + document.id + '"'
      AND action.arguments CONTAINS '"player":"' + npc.id + '"'
    RETURN action.number ORDER BY action.number
  }[0]
}
CALL () {
  // Format 2 kept a copy of the feed.
  MATCH (part:Changes) WHERE part.kgsim_scope = $scope AND part.id IS NOT NULL
  DELETE part
}
