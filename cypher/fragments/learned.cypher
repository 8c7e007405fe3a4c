// learned()
// The result of a statement that ends in learn(): one row per world.
RETURN w.scope AS scope, max(news_until) AS news_until, count(*) AS count,
       collect(CASE WHEN $report THEN @entry(evidence, teller, claim, variant) END) AS entries
