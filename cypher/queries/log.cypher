// The latest things that happened, newest first. Within one second, the tick comes before player
// actions, and an event before what people make of it.
// :param scope => 1
// :param at => 86400
// :param limit => 50
// :param npc => null
// :param place => null
// :param claim => null
// :param kinds => null
// :param readings => []
// :param since => null
// :param quoted => []
// :columns entry action
CALL () {
  @each(action, Action)
  RETURN action AS node, action.number AS turn, 0 AS rank,
         {at: action.at, kind: 'action', text: action.text, arguments: action.arguments} AS entry
  UNION ALL
  @each(claim, Claim) AND claim.minor IS NULL
  MATCH (claim)-[:ABOUT]->(event) WHERE NOT EXISTS { (claim)-[:STATES]->() }
  RETURN event AS node, event.action AS turn, 1 AS rank, {
    at: event.at, kind: 'event', place: event.place,
    claim: claim {.id, .template, .slots, .slot_types},
    values: [(claim)<-[:VERSION_OF]-(truth {id: claim.id}) | truth.values][0]
  } AS entry
  UNION ALL
  UNWIND $readings AS reading
  RETURN {id: reading.document} AS node, reading.action AS turn, 2 AS rank, reading AS entry
  UNION ALL
  @each(speech, Speech)
  RETURN speech AS node, speech.action AS turn, 2 AS rank, @speech(speech) AS entry
  UNION ALL
  @each(found, Contradiction)
  RETURN found AS node, found.action AS turn, 6 AS rank,
         {at: found.at, kind: 'contradiction', found: @contradiction(found, $at)} AS entry
  UNION ALL
  @each(npc, NPC) MATCH (npc)-[:RESENTS|TOOK|BEGAN|REACTED]->(record) WHERE record.text IS NOT NULL
  RETURN record AS node, record.action AS turn, 7 AS rank, @noted(record) AS entry
  UNION ALL
  @each(verdict, Verdict)
  RETURN verdict AS node, verdict.action AS turn, 9 AS rank, verdict {
    .at, .text, kind: 'verdict', npc: verdict.holder, about: verdict.claim, outcome: verdict.verdict
  } AS entry
  UNION ALL
  @each(npc, NPC) AND npc.game_moves MATCH (npc)-[wish:WISHED {away: true}]->(place)
  RETURN {id: npc.id} AS node, wish.action AS turn, -1 AS rank,
         {at: wish.at, kind: 'wish', npc: npc.id, place: place.id} AS entry
  UNION ALL
  @each(feeling, Feeling) AND feeling.notes IS NOT NULL
  UNWIND range(0, size(feeling.notes) - 1, 3) AS i
  RETURN feeling AS node, feeling.action AS turn, 8 + i AS rank, {
    at: feeling.at, npc: feeling.holder, kind: feeling.notes[i], outcome: feeling.notes[i + 1],
    text: feeling.notes[i + 2]
  } AS entry
  UNION ALL
  @beliefs_of($scope)
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence)
  WHERE coalesce($since, evidence.at) <= evidence.at <= $at
    AND belief.claim = coalesce($claim, belief.claim) AND ($kinds IS NULL OR evidence.source IN $kinds)
    AND ($place IS NULL OR evidence.place = $place)
    AND ($npc IS NULL OR $npc IN [evidence.holder, evidence.said_to]
         OR EXISTS { (evidence)-[:TOLD_BY]->({id: $npc}) })
  WITH evidence, CASE evidence.source WHEN 'told' THEN 4 WHEN 'overheard' THEN 5
                                      WHEN 'reasoned' THEN 6 ELSE 3 END AS rank
  ORDER BY evidence.at DESC, coalesce(evidence.action, 0) DESC, rank DESC, evidence.id DESC
  LIMIT $limit
  MATCH (evidence)-[:SUPPORTS]->(supported)-[:VERSION_OF]->(claim)
  WITH evidence, rank, claim, [(evidence)-[:TOLD_BY]->(who) | who][0] AS teller,
       coalesce([(evidence)-[:HEARD]->(heard) | heard][0], supported) AS variant
  RETURN evidence AS node, evidence.action AS turn, rank,
         @entry(evidence, teller.id, claim, variant) AS entry
}
WITH node, turn, rank, entry
WHERE coalesce($since, entry.at) <= entry.at <= $at AND ($kinds IS NULL OR entry.kind IN $kinds)
  AND CASE entry.kind WHEN 'action' THEN all(id IN $quoted WHERE entry.arguments CONTAINS id) ELSE
    ($place IS NULL OR entry.place = $place)
    AND ($claim IS NULL OR $claim IN [entry.claim.id, entry.about] + coalesce(node.claims, []))
    AND ($npc IS NULL OR $npc IN [entry.npc, entry.told_by, entry.said_to, node.holder, node.against]
         + CASE entry.kind WHEN 'event' THEN entry.values ELSE [] END
         + [side IN coalesce(entry.found.sides, []) | side.chain[-1].told_by])
  END
RETURN entry, coalesce(turn, 0) AS action
ORDER BY entry.at DESC, action DESC, rank DESC, node.id DESC LIMIT $limit
