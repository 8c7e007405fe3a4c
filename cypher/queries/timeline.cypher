// Events, contradictions, changes of breakpoint and grudges, in order.
// :param scope => 1
// :param since => null
// :param at => 86400
// :columns mark: Row
CALL () {
  @each(claim, Claim) AND claim.minor IS NULL
  MATCH (claim)-[:ABOUT]->(event)
  WHERE coalesce($since, event.at) <= event.at <= $at AND NOT EXISTS { (claim)-[:STATES]->() }
  RETURN event AS node, 0 AS rank, event {.at, .id, .text, claim: claim.id,
    npc: [(event)-[:BECAUSE]->(reason) | reason.holder][0], kind: CASE
    WHEN claim.kind = 'deed.accuse' THEN 'accusation'
    WHEN EXISTS { (event)-[:BECAUSE]->() } THEN 'deed' ELSE 'event' END} AS mark
  UNION ALL
  @each(found, Contradiction) AND coalesce($since, found.at) <= found.at <= $at
  RETURN found AS node, 1 AS rank, found {.at, .id, npc: found.holder, kind: 'contradiction', sides: COLLECT {
    MATCH (found)-[edge:DOUBTS|AGAINST]->(piece)-[:SUPPORTS]->()-[:VERSION_OF]->(about)
    RETURN about {.id, .kind, .template, .slots, .slot_types, .detail, values: @said(piece)}
    ORDER BY type(edge) DESC
  }} AS mark
  UNION ALL
  @each(npc, NPC) MATCH (npc)-[how:RESENTS|TOOK]->(record)
  WHERE record.text IS NOT NULL AND coalesce($since, record.at) <= record.at <= $at
  WITH record, CASE type(how) WHEN 'TOOK' THEN 'shift' ELSE 'grudge' END AS kind
  RETURN record AS node, 2 AS rank,
         record {.at, .text, .claim, npc: record.holder, id: kind + '/' + record.id, kind: kind} AS mark
}
WITH node, mark ORDER BY mark.at, coalesce(node.action, 0), rank, mark.id
RETURN mark {.*, matter: COLLECT {
  MATCH (node)-[:BECAUSE*]->()-[:SUPPORTS]->()-[:VERSION_OF]->(behind) RETURN behind.id
}[0]} AS mark
