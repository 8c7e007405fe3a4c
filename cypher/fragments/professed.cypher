// professed(w, own, covers, holder)
// What a teller gives out for its belief `own` when the holder asks. That is as `held` says, unless
// the teller did the deed or has been accused of it. Then it passes on the best account that it has
// had which does not name it, so the guilty and the innocent answer alike. With none, it `is_mum`.
// `stand` is how sure it makes out to be, and has the id of any such account as `heard`.
// :gives basis parent held claim stand is_mum
CALL (w, own, covers, holder) {
  MATCH (own)-[:RESTS_ON]->(basis)-[:SUPPORTS]->(believed)-[:VERSION_OF]->(claim)
  WITH *, CASE WHEN covers THEN @cover(own)[0] END AS story, believed.values[claim.culprit] AS named
  WITH *, CASE WHEN story IS NULL AND (named = own.holder OR (own.holder IN basis.cleared
                 AND (named = 'unknown' OR claim.slots[claim.culprit] IN own.suspected))) THEN COLLECT {
    MATCH (own)-[:RESTS_ON|WEIGHED]->(piece)-[:SUPPORTS]->(said)
    WHERE piece.weight > 0 AND NOT said.values[claim.culprit] IN coalesce(basis.cleared, []) + own.holder
      AND NOT @has_confessed(own, holder.id)
    RETURN piece {
      .number, .guessed, node: piece, values: said.values,
      authority: CASE WHEN piece.hinted THEN 1 ELSE @authority(piece.source) END,
      is_faint: piece.hinted IS NOT NULL OR piece.source = 'overheard'
                OR EXISTS { (piece)-[:DERIVED_FROM]->({grade: 'suspects'}) }
    } AS account ORDER BY account.values[claim.culprit] = 'unknown', account.authority DESC,
      size([value IN account.values WHERE value = 'unknown']),
      @faded(piece.weight, w.now - piece.at, w.rules.confidence_half_life) DESC, piece.number
  } END AS accounts
  WITH *, accounts[0] AS best, [first IN accounts WHERE all(other IN accounts WHERE first.number <= other.number)][0] AS first
  WITH *, coalesce(story, best.node, basis) AS parent
  MATCH (parent)-[:SUPPORTS]->(held)-[:VERSION_OF]->(about)
  RETURN basis, parent, held, about AS claim, coalesce(accounts = [], false) AS is_mum, CASE
    WHEN best IS NULL THEN {grade: basis.grade, suspected: coalesce(own.suspected, [])}
    ELSE {
      heard: parent.id, grade: CASE WHEN best.is_faint AND first.is_faint THEN 'suspects' ELSE 'knows_of' END,
      suspected: [i IN range(0, size(best.values) - 1) WHERE best.authority <= 1 AND best.values[i] <> 'unknown'
        AND (claim.slots[i] IN best.guessed OR first.values[i] = 'unknown')
        AND size([other IN accounts WHERE other.values[i] = best.values[i]]) < w.rules.tellers_to_convince
        | claim.slots[i]]
    } END AS stand
}
