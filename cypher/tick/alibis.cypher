// Hold new evidence of who did a thing against what its holder knows of where they were, and the
// reverse. `heard` has each holder of one claim, with their belief and evidence. Each row is a charge
// and an alibi. If those `clash`, `tick/acquit` and `tick/contradict` go on from there.
// With an `accuser`, `tick/vouch` does. `face` is the looks of a stranger whom these holders can name.
// :rows news => [{scope: 1, claim: 7, accused: 'ben', face: 'ben', heard: [['ada', 8, 9]]}]
// :columns scope: int, claim: Key, belief: Key, stated: Key, alibi: Key, clash: Row | None, accuser: Key | None,
//   face: str | None
UNWIND $news AS news
WITH news, news.face AS face, @world(news.scope) AS w
@find_by_key(about, news.claim)
CALL (w, news, about) {
  WITH about.done_at AS at WHERE news.accused IS NOT NULL
  @stated_at(w, stated, news.accused, at)
  UNWIND news.heard AS holding
  @find_belief(alibi, w.scope, holding[0], stated.id)
  @find_by_key(belief, holding[1])
  @find_by_key(charge, holding[2])
  RETURN about AS claim, belief, charge, stated, alibi, true AS is_new
  UNION ALL
  WITH about {.starts, .ends, .lasts, .daily} AS span WHERE news.accused IS NULL
  MATCH (claim:Claim) USING INDEX SEEK claim:Claim(kgsim_scope, done_at)
  WHERE claim.kgsim_scope = w.scope
    AND CASE WHEN span.daily THEN -span.ends ELSE span.starts END <= claim.done_at <= span.ends
    AND @spans(span, claim.done_at)
  UNWIND news.heard AS holding
  @find_belief(belief, w.scope, holding[0], claim.id)
  @find_by_key(alibi, holding[1])
  UNWIND COLLECT {
    MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece)
    WHERE piece.weight > 0 AND @role_of(claim, @said(piece), [about.subject, news.face]) IS NOT NULL
    RETURN piece ORDER BY @authority(piece.source) DESC, piece.confessed, piece.number DESC LIMIT 1
  } AS charge
  RETURN claim, belief, charge, about AS stated, alibi, false AS is_new
}
@against_alibi(w, claim, belief, charge, stated, alibi)
RETURN w.scope AS scope, @key(claim) AS claim, @key(belief) AS belief, @key(stated) AS stated, @key(alibi) AS alibi,
       @alibi_clash(holder, claim, charge, said, stated, defence, known, was_elsewhere, face) AS clash,
       @accuser(holder, charge, stated, was_elsewhere, is_new) AS accuser, face
