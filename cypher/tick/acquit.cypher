// An alibi that is stronger than the charge rules the name out. The rows are those of `tick/alibis`.
// :rows alibis => [{scope: 1, claim: 7, belief: 8, stated: 9, alibi: 10, face: 'ben'}]
// :columns scope: int, was: list[Row], concluded: list[Row]
UNWIND range(0, size($alibis) - 1) AS turn
WITH turn ORDER BY turn
CALL (turn) {
  WITH $alibis[turn] AS row, @world($alibis[turn].scope) AS w
  @find_by_key(belief, row.belief)
  @find_by_key(alibi, row.alibi)
  @find_by_key(claim, row.claim)
  @find_by_key(stated, row.stated)
  MATCH (holder)-[:BELIEVES]->(alibi)-[:RESTS_ON]->(defence)-[:SUPPORTS]->(known)
  MATCH (belief)-[resting:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
  WITH *, @role_of(claim, held.values, [stated.subject, row.face]) AS role WHERE role IS NOT NULL
  WITH *, COLLECT {
    MATCH (alibi)-[:RESTS_ON|WEIGHED]->(word)
    WHERE (word = defence OR word.weight > 0 AND @said(word) = known.values)
      // The accused would say so either way.
      AND NOT EXISTS { (word)-[:TOLD_BY]->({id: stated.subject}) }
    RETURN word ORDER BY word <> defence, word.number
  } AS words, @first_hand(defence) AS is_first_hand, CASE
    WHEN claim.slots[role] IN basis.guessed THEN 0.5
    WHEN basis.confessor IS NOT NULL THEN 1.5
    ELSE @strength(basis) END AS grounds
  WHERE words <> [] AND CASE WHEN is_first_hand OR grounds < 1 THEN @strength(defence) > grounds
    ELSE grounds = 1 AND alibi.confidence > belief.confidence
      AND reduce(total = 0, word IN words | @either(total, word.weight)) > belief.confidence END
  @find(accused, NPC, w.scope, stated.subject)
  WITH *, @belief_was(belief) AS was, words[0] AS best
  @rule_out(w, claim, belief, resting, basis, held, role,
            (holder.name + ' ruled out ' + accused.name + ', who had an alibi'), is_first_hand)
  CREATE (conclusion)-[:GROUNDED_ON]->(best)
  RETURN w.scope AS scope, was, @concluded(claim, belief, conclusion, branched) AS concluded
}
RETURN scope, collect(was) AS was, collect(concluded) AS concluded
