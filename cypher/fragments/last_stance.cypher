// last_stance(w, npc, toward)
// The latest record of a breakpoint at the time w.now, or null.
COLLECT {
  MATCH (@npc)-[:TOOK]->(taken) WHERE taken.toward = @toward AND taken.at <= w.now
  RETURN taken ORDER BY taken.number DESC LIMIT 1
}[0]
