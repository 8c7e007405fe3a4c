// felt_before(npc, at, at_rest)
// What showed of someone's inner state, as the conversations at a past time found it.
coalesce(COLLECT {
  MATCH (@npc)-[:FELT]->(feeling) WHERE feeling.at < @at
  RETURN feeling {.rattled, .urge} AS shown ORDER BY feeling.number DESC LIMIT 1
}[0], @at_rest, {})
