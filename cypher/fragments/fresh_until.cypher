// fresh_until(w, claim, at)
// How long something learned at this time is gossiped about. Null for never.
CASE WHEN @claim.sensitivity <> 'gated'
     THEN @least(@claim.stale_at, @at + @claim.salience + w.rules.news_lasts) END
