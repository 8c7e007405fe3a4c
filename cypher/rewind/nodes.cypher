// How nodes stood at a past time, where other nodes say so. Null `values` mean that there was none.
// :param scope => 1
// :world now rules scope
// :rules grudge_half_life grudge_sore
// :columns key values
@worlds()
CALL (w) {
  @each(event, Event) AND event.at > w.now
  MATCH (claim)-[:ABOUT]->(event)
  RETURN claim AS node, null AS values
  UNION ALL
  @each(npc, NPC) AND npc.sore_until IS NOT NULL
  WITH npc, [(npc)-[:RESENTS]->(grudge) WHERE grudge.at <= w.now
              | {node: grudge, sore_until: @sore_until(w, grudge.severity, grudge.at)}] AS grudges
  UNWIND [{node: npc, values: {
    sore_until: reduce(latest = null, grudge IN grudges | @most(latest, grudge.sore_until))
  }}] + [grudge IN grudges WHERE grudge.node.until > w.now
          | {node: grudge.node, values: {until: null, sore_until: grudge.sore_until}}] AS change
  RETURN change.node AS node, change.values AS values
  UNION ALL
  // These only point to concerns, so it does no harm that some have faded.
  @each(npc, NPC) AND npc.menaces IS NOT NULL
  WITH npc, [(npc)-[menace:CONCERNED_BY {kind: 'menace'}]->() WHERE menace.at <= w.now | menace] AS old
  RETURN npc AS node, {
    menaces: [menace IN old | menace.subject], menace_claims: [menace IN old | menace.claim],
    menaces_until: [menace IN old | npc.menaces_until[-1]]
  } AS values
}
RETURN @key(node) AS key, values
