// The one way into a mind: each account in turn becomes evidence, and makes or revises a belief.
// `noticed` is the evidence that could bear on a contradiction, `to_judge` the beliefs that have
// consequences, `concerned` the few of those that could make or end a concern, and `to_cover` the
// new beliefs that have a cover story. `accusing` is the evidence that names a culprit whom
// someone may be able to rule out.
// :rows accounts => [{scope: 1, holder: 'ben', claim: 'theft', teller: 'ada', source: 'told'}]
// :param report => true
// :param acquaints => false
// :columns scope: int, was: list[Row], news_until: int | None, entries: list[Row], noticed: list[list[Any]],
//   accusing: list[list[Any]], to_judge: list[list[Key]], concerned: list[list[Key]], sways: list[list[str]],
//   exchanges: list[list[list[Any]]], to_cover: list[Row]
UNWIND $accounts AS account
WITH account, @world(account.scope) AS w
@find_by_key(holder, account.holder_key)
@find_by_key(claim, account.claim_key)
@find_by_key(variant, account.variant)
@find_by_key(parent, account.parent)
CALL (w, holder, claim, variant, parent, account) {
  OPTIONAL @find_belief(known, w.scope, account.holder, account.claim)
  WITH known, @belief_was(known) AS known_was
  CALL (w, holder, claim, variant, parent, account, known) {
    WITH known WHERE known IS NULL
    @believe(w, holder, claim, variant, account)
    RETURN belief, evidence, news_until, true AS was_news
    UNION ALL
    MATCH (known)-[resting:RESTS_ON]->(basis)-[:SUPPORTS]->(held)
    @weigh(w, claim, variant, parent, account, known, basis, held)
    @revise(w, claim, variant, account, known, resting, basis, held, verdict)
    RETURN known AS belief, evidence, known.news_until AS news_until, was_news
  }
  CREATE (evidence)-[:DERIVED_FROM]->(parent)
  FOREACH (_ IN CASE WHEN account.source = 'witnessed' AND known IS NULL THEN [1] ELSE [] END |
    CREATE (holder)-[:WITNESSED {action: w.action}]->(parent))
  FOREACH (_ IN CASE WHEN account.source = 'witnessed' AND known IS NOT NULL THEN [1] ELSE [] END |
    MERGE (holder)-[saw:WITNESSED]->(parent) ON CREATE SET saw.action = w.action)
  WITH belief, evidence, news_until, was_news, known_was
  CALL (w, account, evidence, was_news) {
    WITH account WHERE account.teller IS NOT NULL
    @find_by_key(teller, account.teller_key)
    CREATE (evidence)-[:TOLD_BY]->(teller)
    WITH account
    @rehearse(w, account, was_news)
  }
  RETURN [account.claim_key, @key(belief)] AS keys, evidence, news_until, known_was
}
WITH *, claim {.clash, .ends, .sways, .violent, .sensitivity, .doer, .culprit} AS stakes,
     evidence {.number, .weight} AS piece
RETURN w.scope AS scope, collect(known_was) AS was, max(news_until) AS news_until,
       collect(CASE WHEN $report THEN @entry(evidence, account.teller, claim, variant) END) AS entries,
       collect(CASE WHEN stakes.clash IS NULL OR piece.weight = 0 THEN null
                    WHEN piece.number > 1 OR stakes.ends IS NOT NULL OR stakes.clash = 'fact'
                    THEN keys + [@key(evidence), CASE WHEN stakes.ends IS NULL THEN stakes.clash
                                                       ELSE 'whereabouts' END] END) AS noticed,
       collect(CASE WHEN stakes.doer IS NOT NULL AND piece.weight > 0 THEN [
                 named IN [variant.values[stakes.culprit]]
                 WHERE named <> 'unknown' AND (named <> stakes.doer OR w.has_whereabouts
                   OR (named = account.holder AND account.teller IS NOT NULL))
                 | keys + [@key(evidence), account.holder, named, named = stakes.doer,
                           account.teller IS NOT NULL]][0] END) AS accusing,
       collect(CASE WHEN stakes.sways IS NOT NULL AND piece.weight > 0 THEN keys END) AS to_judge,
       collect(CASE WHEN 'heed' IN stakes.sways AND piece.weight > 0 AND (
                      piece.number > 1 OR stakes.violent OR stakes.sensitivity IN ['secret', 'gated']
                      OR any(value IN variant.values WHERE value = account.holder OR value IN w.players)
                      OR coalesce(holder.keen, holder.heir, holder.factions, holder.covers) IS NOT NULL)
                    THEN keys END) AS concerned,
       collect(DISTINCT stakes.sways) AS sways,
       collect(DISTINCT CASE WHEN $acquaints AND account.source = 'told'
         THEN [[account.teller, account.teller_key], [account.holder, account.holder_key]] END) AS exchanges,
       collect(CASE WHEN w.has_covers AND piece.number = 1 AND account.claim IN holder.covers
                    THEN account {.holder, .at, .place, .claim} END) AS to_cover
