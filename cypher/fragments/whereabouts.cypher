// whereabouts(npc, at, left_by)
// Where someone was at a time, as {place, asleep}: on the latest detour that had begun by
// `left_by`, or else on schedule.
[went IN [COLLECT {
  MATCH (@npc)-[detour:WENT]->(there) WHERE detour.at <= @left_by
  RETURN {place: there, asleep: false, until: detour.until} ORDER BY detour.number DESC LIMIT 1
}[0]] | CASE WHEN went IS NOT NULL AND coalesce(went.until > @at, true) THEN went
             ELSE coalesce(@stay(@npc, @at), went) END][0]
