// As `tick/alibis`, for a world in which a deed has a time slot. Each holder goes by the hour that they
// believe, which is within half a day of the true one. A holder with no evidence has just changed that hour.
// :rows news => [{scope: 1, claim: 7, accused: 'ben', face: 'ben', heard: [['ada', 8, 9]]}]
// :columns scope: int, claim: Key, belief: Key, stated: Key, alibi: Key, clash: Row | None, accuser: Key | None,
//   face: str | None
UNWIND $news AS news
WITH news, news.face AS face, @world(news.scope) AS w
@find_by_key(about, news.claim)
UNWIND news.heard AS holding
@find_by_key(known_to_them, holding[1])
CALL (w, news, about, holding, known_to_them) {
  WITH @hour_held(about, known_to_them) AS at WHERE news.accused IS NOT NULL AND at IS NOT NULL
  @stated_at(w, stated, news.accused, at)
  @find_belief(alibi, w.scope, holding[0], stated.id)
  RETURN about AS claim, known_to_them AS belief, stated, alibi
  UNION ALL
  WITH about {.starts, .ends, .lasts, .daily} AS span WHERE news.accused IS NULL
  MATCH (claim:Claim) USING INDEX SEEK claim:Claim(kgsim_scope, done_at)
  WHERE claim.kgsim_scope = w.scope
    AND CASE WHEN span.daily THEN -span.ends ELSE span.starts END - 43200 <= claim.done_at <= span.ends + 43200
  @find_belief(belief, w.scope, holding[0], claim.id)
  WITH *, @hour_held(claim, belief) AS at WHERE @spans(span, at)
  RETURN claim, belief, about AS stated, known_to_them AS alibi
}
UNWIND COLLECT {
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece)
  WHERE coalesce(@key(piece) = holding[2], piece.weight > 0
    AND @role_of(claim, @said(piece), [stated.subject, face]) IS NOT NULL)
  RETURN piece ORDER BY @authority(piece.source) DESC, piece.confessed, piece.number DESC LIMIT 1
} AS charge
WITH *, holding[2] IS NOT NULL AS is_new
@against_alibi(w, claim, belief, charge, stated, alibi)
RETURN w.scope AS scope, @key(claim) AS claim, @key(belief) AS belief, @key(stated) AS stated, @key(alibi) AS alibi,
       @alibi_clash(holder, claim, charge, said, stated, defence, known, was_elsewhere, face) AS clash,
       @accuser(holder, charge, stated, was_elsewhere, is_new) AS accuser, face
