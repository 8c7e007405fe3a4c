// whereabouts(npc, at)
// Where someone was at a time, as {place, asleep}: on their latest detour, or else on schedule.
[went IN [COLLECT {
  MATCH (@npc)-[detour:WENT]->(there) WHERE detour.at <= @at
  RETURN {place: there, asleep: false, until: detour.until} ORDER BY detour.number DESC LIMIT 1
}[0]] | CASE WHEN went IS NOT NULL AND coalesce(went.until > @at, true) THEN went
             ELSE coalesce(@stay(@npc, @at), went) END][0]
