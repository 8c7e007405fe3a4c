// learned()
// The result of a statement that ends in learn(): one row per world. `noticed` is the evidence
// that could bear on a contradiction, `swayed` the beliefs that have consequences, `concerned` the
// few of those that could make or end a concern, and `to_cover` the new beliefs that have a cover story.
RETURN w.scope AS scope, max(news_until) AS news_until, count(*) AS count,
       count(account.said_to) AS overheard,
       collect(CASE WHEN $report THEN @entry(evidence, teller, claim, variant) END) AS entries,
       collect(CASE WHEN claim.clash IS NULL OR evidence.weight = 0 THEN null
                    WHEN evidence.number > 1 OR claim.ends IS NOT NULL OR claim.clash = 'fact'
                    THEN evidence {.holder, .number, claim: claim.id} END) AS noticed,
       collect(CASE WHEN claim.sways IS NOT NULL AND evidence.weight > 0
                    THEN [claim.id, holder.id] END) AS to_judge,
       collect(CASE WHEN 'heed' IN claim.sways AND evidence.weight > 0 AND (
                      evidence.number > 1 OR claim.violent OR claim.sensitivity IN ['secret', 'gated']
                      OR any(value IN variant.values WHERE value = holder.id OR value IN w.players)
                      OR coalesce(holder.keen, holder.heir, holder.factions, holder.covers) IS NOT NULL)
                    THEN [claim.id, holder.id] END) AS concerned,
       collect(DISTINCT claim.sways) AS sways,
       collect(DISTINCT CASE WHEN $acquaints AND account.source = 'told'
                             THEN [teller.id, holder.id] END) AS exchanges,
       collect(CASE WHEN w.has_covers AND claim.id IN holder.covers AND evidence.number = 1
                    THEN evidence {.holder, .at, .place, claim: claim.id} END) AS to_cover
