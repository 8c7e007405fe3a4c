// news(most)
// The teller's freshest items that it would tell the holder and has not yet.
// Needs w, teller, covers (whether it has cover stories), holder, trust and shareable. Adds news.
CALL (w, teller, covers, holder, trust, shareable) {
  // The expiry is the last update plus the salience plus a constant, so it is the rank too.
  MATCH (own:Belief) USING INDEX own:Belief(kgsim_scope, holder, news_until)
  WHERE own.kgsim_scope = w.scope AND own.holder = teller.id AND own.news_until >= w.now
  // In the index's own order, so that reading stops once enough items are found.
  WITH own ORDER BY own.kgsim_scope DESC, own.holder DESC, own.news_until DESC, own.claim
  WHERE EXISTS {
      WITH own, w.now - own.rehearsed_at AS silence
      WHERE NOT holder.id IN own.discussed
        AND @faded(own.confidence, silence, w.rules.confidence_half_life) >= w.rules.min_confidence
      @held()
      WITH basis, held, claim, silence
      WHERE @would_share() AND @quiet(claim, basis.gist, silence, w.rules) IS NULL
    }
  WITH own LIMIT @most
  RETURN collect(own) AS news
}
