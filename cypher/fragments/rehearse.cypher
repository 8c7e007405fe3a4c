// rehearse(w, account, was_news)
// What a telling does to the belief that was `told`. The teller sees whether it was news.
CALL (w, account, was_news) {
  WITH account.tellers_belief AS key WHERE account.source = 'told'
  @find_by_key(told, key)
  SET told.rehearsed_at = CASE WHEN account.parent = account.basis OR account.is_hearsay THEN w.now
                               ELSE told.rehearsed_at END
  // A teller whose own mind has just been changed starts afresh.
  WITH told WHERE EXISTS { (told)-[:RESTS_ON]->(latest) WHERE @key(latest) = account.basis }
  SET told.discussed = [other IN told.discussed WHERE other <> account.holder] + account.holder
  WITH told WHERE NOT was_news
  SET told.stale_tellings = coalesce(told.stale_tellings, 0) + 1
  WITH told WHERE @told_out(w, told.stale_tellings)
  SET told.news_until = null
}
