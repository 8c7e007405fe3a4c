// shift(w, npc, other, change, cause, key)
// Move the axes of a tie, and record by how much and why. An opinion of a stranger is kept as a tie
// with no closeness. `key` names the cause, and is the same for all that one claim brings about.
CALL (*) {
  // Not MERGE, which would search twice for a tie that is not there.
  OPTIONAL MATCH (@npc)-[tie_before:TRUSTS]->(@other)
  CALL (w, @npc, @other, tie_before) {
    WITH tie_before WHERE tie_before IS NOT NULL
    RETURN tie_before AS tie
    UNION ALL
    WITH @outlook(@npc) AS axes WHERE tie_before IS NULL
    CREATE (@npc)-[tie:TRUSTS]->(@other)
    SET tie = axes {.*, basis: 'opinion', closeness: 0, at: w.now, action: w.action}
    RETURN tie
  }
  WITH tie, tie {.trust, .fear, .greed, .loyalty} AS felt
  WITH tie, felt, [axis IN ['trust', 'fear', 'greed', 'loyalty'] |
    // Trust runs from -100 to 100, and the others from 0.
    [wanted IN [felt[axis] + coalesce(@change[axis], 0)] |
      CASE WHEN wanted > 100 THEN 100 WHEN wanted < 0 AND axis <> 'trust' THEN 0
           WHEN wanted < -100 THEN -100 ELSE wanted END][0] - felt[axis]] AS moved
  CREATE (@npc)-[:SHIFTED {
    toward: @other.id, at: w.now, action: w.action, cause: @key, trust: nullIf(moved[0], 0),
    fear: nullIf(moved[1], 0), greed: nullIf(moved[2], 0), loyalty: nullIf(moved[3], 0)
  }]->(@cause)
  SET tie.trust = felt.trust + moved[0], tie.fear = felt.fear + moved[1],
      tie.greed = felt.greed + moved[2], tie.loyalty = felt.loyalty + moved[3]
  WITH felt WHERE felt.fear + moved[1] > 0
  SET @npc.fears = true
}
