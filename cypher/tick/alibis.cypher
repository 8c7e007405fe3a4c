// Hold new evidence of who did a thing against what its holder knows of where they were, and the
// reverse. An alibi that is the stronger rules the name out, and whoever has one vouches.
// `clashes` are rows for `tick/contradict`.
// :rows evidence => [{scope: 1, claim: 7, belief: 8, evidence: 9}]
// :columns scope: int, was: list[Row], concluded: list[Row], clashes: list[Row], vouches: list[Row]
UNWIND $evidence AS e
WITH e, @world(e.scope) AS w
@find_by_key(about, e.claim)
@find_by_key(changed, e.belief)
@find_by_key(new, e.evidence)
CALL (w, about, changed, new) {
  WITH @said(new)[about.culprit] AS accused, about.done_at AS at WHERE at IS NOT NULL
  @stated_at(w, stated, accused, at)
  @find_belief(alibi, w.scope, changed.holder, stated.id)
  RETURN about AS claim, changed AS belief, new AS charge, stated, alibi
  UNION ALL
  UNWIND [span IN [about {.starts, .ends, .lasts, .daily}] WHERE span.ends IS NOT NULL] AS span
  MATCH (claim:Claim) USING INDEX SEEK claim:Claim(kgsim_scope, done_at)
  WHERE claim.kgsim_scope = w.scope
    AND CASE WHEN span.daily THEN -span.ends ELSE span.starts END <= claim.done_at <= span.ends
    AND @spans(span, claim.done_at)
  @find_belief(belief, w.scope, changed.holder, claim.id)
  UNWIND COLLECT {
    MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece)
    WHERE piece.weight > 0 AND @said(piece)[claim.culprit] = about.subject
    RETURN piece ORDER BY @authority(piece.source) DESC, piece.confessed, piece.number DESC LIMIT 1
  } AS charge
  RETURN claim, belief, charge, about AS stated, changed AS alibi
}
MATCH (holder)-[:BELIEVES]->(alibi)-[:RESTS_ON]->(defence)-[:SUPPORTS]->(known)
WHERE alibi.confidence > 0
WITH *, @differ(known.values[1], claim.done_in) AND holder.id <> claim.doer AS clashes,
     @strength(defence) AS strength
ORDER BY w.scope, belief.id, strength DESC, stated.id, charge.number
CALL (w, claim, belief, holder, stated, alibi, defence, known, clashes, strength) {
  MATCH (belief)-[resting:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
  WHERE clashes AND held.values[claim.culprit] = stated.subject
  WITH *, COLLECT {
    MATCH (alibi)-[:RESTS_ON|WEIGHED]->(word)
    WHERE (word = defence OR word.weight > 0 AND @said(word) = known.values)
      // The accused would say so either way.
      AND NOT EXISTS { (word)-[:TOLD_BY]->({id: stated.subject}) }
    RETURN word ORDER BY word <> defence, word.number
  } AS words, @first_hand(defence) AS is_first_hand, CASE
    WHEN claim.slots[claim.culprit] IN basis.guessed THEN 0.5
    WHEN basis.confessor IS NOT NULL THEN 1.5
    ELSE @strength(basis) END AS grounds
  WHERE words <> [] AND CASE WHEN is_first_hand OR grounds < 1 THEN strength > grounds
    ELSE grounds = 1 AND alibi.confidence > belief.confidence
      AND reduce(total = 0, word IN words | @either(total, word.weight)) > belief.confidence END
  @find(accused, NPC, w.scope, stated.subject)
  WITH *, @belief_was(belief) AS was, words[0] AS best
  @rule_out(w, claim, belief, resting, basis, held,
            (holder.name + ' ruled out ' + accused.name + ', who had an alibi'), is_first_hand)
  CREATE (conclusion)-[:GROUNDED_ON]->(best)
  RETURN collect(was)[0] AS was, collect(@concluded(claim, belief, conclusion, branched))[0] AS concluded
}
CALL (w, claim, holder, stated, alibi, charge, new) {
  WITH claim.done_in AS scene, claim.done_at AS at, holder.covers IS NOT NULL AS covers
  WHERE charge = new AND charge.source = 'told' AND NOT holder.player
  MATCH (charge)-[:TOLD_BY]->(accuser) WHERE accuser.id <> stated.subject
  CALL (w, holder, stated, alibi, scene, at, covers, accuser) {
    @held(w, alibi, covers)
    // It takes no trust to speak up for someone, unless that gives a secret away.
    WITH *, @most(@trust(holder, accuser), w.rules.private_trust) AS trust
    WHERE claim = stated AND @differ(held.values[1], scene) AND (parent <> basis OR (
      @first_hand(basis) AND @withheld(w, holder, accuser, claim, held, trust) IS NULL
      AND (trust >= w.rules.secret_trust OR @secrets_at(w, holder.id, stated.subject, at) = [])))
    RETURN @item(w, alibi, basis, held, claim) AS item
  }
  RETURN collect({
    speaker: holder.id, listener: accuser.id, accused: stated.subject, item: item
  })[0] AS vouch
}
RETURN w.scope AS scope, collect(was) AS was, collect(concluded) AS concluded,
       collect(DISTINCT CASE WHEN clashes THEN {
         claim: @key(claim), belief: @key(belief), evidence: @key(charge), alibi: @key(defence)
       } END) AS clashes, collect(vouch) AS vouches
