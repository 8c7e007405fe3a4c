// shift(w, npc, other, change, cause, key)
// Move the axes of a tie, and record by how much and why. An opinion of a stranger is kept as a tie
// with no closeness. `key` names the cause, and is the same for all that one claim brings about.
CALL (*) {
  // Not MERGE, which would search twice for a tie that is not there.
  OPTIONAL MATCH (@npc)-[tie_before:TRUSTS]->(@other)
  CALL (@npc, @other, tie_before) {
    WITH tie_before WHERE tie_before IS NOT NULL
    RETURN tie_before AS tie
    UNION ALL
    WITH @outlook(@npc) AS axes WHERE tie_before IS NULL
    CREATE (@npc)-[tie:TRUSTS {trust: axes.trust, fear: axes.fear, greed: axes.greed,
                               loyalty: axes.loyalty, basis: 'opinion', closeness: 0}]->(@other)
    RETURN tie
  }
  WITH *, @clamp(tie.trust + coalesce(@change.trust, 0), -100, 100) - tie.trust AS trust_by,
       @clamp(tie.fear + coalesce(@change.fear, 0), 0, 100) - tie.fear AS fear_by,
       @clamp(tie.greed + coalesce(@change.greed, 0), 0, 100) - tie.greed AS greed_by,
       @clamp(tie.loyalty + coalesce(@change.loyalty, 0), 0, 100) - tie.loyalty AS loyalty_by
  CREATE (@npc)-[:SHIFTED {
    toward: @other.id, at: w.now, cause: @key, trust: nullIf(trust_by, 0), fear: nullIf(fear_by, 0),
    greed: nullIf(greed_by, 0), loyalty: nullIf(loyalty_by, 0)
  }]->(@cause)
  SET tie.trust = tie.trust + trust_by, tie.fear = tie.fear + fear_by,
      tie.greed = tie.greed + greed_by, tie.loyalty = tie.loyalty + loyalty_by
}
