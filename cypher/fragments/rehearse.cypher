// rehearse(w, account, was_news)
// What a telling does to the teller, who sees whether it was news.
CALL (w, account, was_news) {
  WITH account.own AS key WHERE account.source = 'told'
  @find_by_key(own, key)
  SET own.rehearsed_at = CASE WHEN account.parent = account.basis OR account.is_hearsay THEN w.now
                              ELSE own.rehearsed_at END
  // A teller whose own mind has just been changed starts afresh.
  WITH own WHERE EXISTS { (own)-[:RESTS_ON]->(basis) WHERE @key(basis) = account.basis }
  SET own.discussed = [other IN own.discussed WHERE other <> account.holder] + account.holder
  WITH own WHERE NOT was_news
  SET own.stale_tellings = coalesce(own.stale_tellings, 0) + 1
  WITH own WHERE @told_out(w, own.stale_tellings)
  SET own.news_until = null
}
