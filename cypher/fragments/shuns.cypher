// shuns(w, npc, other)
// Whether a grudge keeps one person from talking to another.
(coalesce(@npc.sore_until > w.now, false) AND EXISTS {
  MATCH (@npc)-[:RESENTS]->(sore) WHERE sore.against = @other.id AND sore.sore_until > w.now
})
