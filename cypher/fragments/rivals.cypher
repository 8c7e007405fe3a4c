// rivals(w, belief, claim, new, values)
// The holder's own evidence that cannot be true along with the piece `new`. Each `old` piece is of
// the claim `other`, and said `former`.
// :gives old other former position
CALL (w, belief, claim, new, values) {
  // Another account of the same claim.
  WITH claim WHERE claim.material IS NOT NULL
  // With MATCH, Neo4j would scan every such edge if it planned this while there were few.
  UNWIND [(belief)-[:RESTS_ON|WEIGHED]->(earlier) | earlier] AS old
  WITH old WHERE old.number < new.number AND old.weight > 0
    AND (claim.clash <> 'version' OR (@first_hand(old) AND @authority(new.source) <= 1)
                                  OR (@first_hand(new) AND @authority(old.source) <= 1))
  WITH old, @said(old) AS former
  WITH old, former, [i IN claim.material WHERE @differ(values[i], former[i])
    AND (claim.exclusive IS NULL OR (values[i] IN claim.exclusive AND former[i] IN claim.exclusive))
  ][0] AS position
  WHERE position IS NOT NULL
  RETURN old, claim AS other, former, position
  UNION ALL
  CALL (w, claim) {
    UNWIND claim.excludes AS id
    @find(other, Claim, w.scope, id)
    RETURN other, null AS position
    UNION ALL
    // The same person at the same time. Two sightings never overlap, since neither lasts.
    UNWIND [subject IN [claim.subject] WHERE claim.ends IS NOT NULL] AS subject
    MATCH (other:Claim) USING INDEX SEEK other:Claim(kgsim_scope, subject, ends)
    WHERE other.kgsim_scope = w.scope AND other.subject = subject
      AND other.ends >= CASE WHEN claim.daily THEN w.now - w.rules.contradiction_lasts
                             ELSE claim.starts END
      AND other <> claim AND (@begins_within(claim, other) OR @begins_within(other, claim))
    RETURN other, 1 AS position
  }
  @find_belief(related, w.scope, belief.holder, other.id)
  MATCH (related)-[:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
  WHERE (position IS NULL OR (@differ(values[1], held.values[1]) AND basis.outcome <> 'refuted'))
    AND none(silence IN [@memory_time(related, w.now - related.rehearsed_at)]
             WHERE coalesce(@quiet(other, basis.gist, silence, w.rules), '') = 'forgotten')
  MATCH (related)-[:RESTS_ON|WEIGHED]->(old) WHERE old.weight > 0 AND @said(old) = held.values
  RETURN old, other, held.values AS former, position
}
