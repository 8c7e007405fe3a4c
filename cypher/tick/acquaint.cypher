// Strangers who keep exchanging news come to have a tie. Each remembers only the latest few
// strangers, so a crowd does not become a complete graph.
// :param pairs => [{scope: 1, npc: 'ada', other: 'ben'}]
// :world now players rules scope
// :rules acquaintance_closeness meeting_trust meetings_remembered meetings_to_tie
// :columns scope check
UNWIND $pairs AS pair
WITH pair, @world(pair.scope) AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: pair.npc})
MATCH (other:NPC {kgsim_scope: w.scope, id: pair.other})
WHERE NOT EXISTS { (npc)-[known:TRUSTS]->(other) WHERE known.basis <> 'opinion' }
WITH w, npc, other, coalesce(npc.met, []) + other.key AS met
SET npc.met = met[-w.rules.meetings_remembered..]
WITH * WHERE size([key IN met WHERE key = other.key]) >= w.rules.meetings_to_tie
CALL (w, npc, other) {
  WITH {trust: w.rules.meeting_trust} AS change
  @shift(w, npc, other, change, other, 'meetings')
  MATCH (npc)-[tie:TRUSTS]->(other)
  SET tie.basis = 'meetings', tie.closeness = w.rules.acquaintance_closeness, tie.since = w.now
}
RETURN w.scope AS scope, @stance_check(w, npc.id, other.id, other, 'meetings') AS check
