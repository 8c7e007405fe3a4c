// news(w, teller, covers, holder, trust, most)
// The teller's freshest beliefs that it would tell the holder and has not yet.
// :gives news
CALL (w, teller, covers, holder, trust) {
  // The expiry is the last update plus the salience plus a constant, so it is the rank too.
  MATCH (own:Belief) USING INDEX SEEK own:Belief(kgsim_scope, holder, news_until)
  WHERE own.kgsim_scope = w.scope AND own.holder = teller.id AND own.news_until >= w.now
  // In the index's own order, so that reading stops once enough items are found.
  WITH own ORDER BY own.kgsim_scope DESC, own.holder DESC, own.news_until DESC, own.claim
  WHERE EXISTS {
      WITH own, w.now - own.rehearsed_at AS silence
      WHERE NOT holder.id IN own.discussed
        AND @sure_enough(w, @faded(own.confidence, silence, w.rules.confidence_half_life))
      @held(w, own, covers)
      WITH basis, held, claim, silence
      WHERE @withheld(w, teller, holder, claim, held, trust) IS NULL
        AND @quiet(claim, basis.gist, silence, w.rules) IS NULL
    }
  WITH own LIMIT @most
  RETURN collect(own) AS news
}
