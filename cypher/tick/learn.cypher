// The one way into a mind: each account in turn becomes evidence, and makes or revises a belief.
// `noticed` is the evidence that could bear on a contradiction, `to_judge` the beliefs that have
// consequences, `concerned` the few of those that could make or end a concern, and `to_cover` the
// new beliefs that have a cover story.
// :param accounts => [{scope: 1, holder: 'ben', claim: 'theft', teller: 'ada', source: 'told'}]
// :param report => true
// :param acquaints => false
// :world action has_covers name now players rules scope
// :rules confidence_half_life dormant_after forgotten_below gist_half_life hearsay_cap news_lasts
//   stale_after tellers_to_convince
// :columns scope was news_until entries noticed to_judge concerned sways exchanges to_cover
UNWIND $accounts AS account
WITH account, @world(account.scope) AS w
@find(holder, NPC, w.scope, account.holder)
@find(claim, Claim, w.scope, account.claim)
@find_by_key(variant, account.variant)
@find_by_key(parent, account.parent)
CALL (w, holder, claim, variant, parent, account) {
  OPTIONAL @find_belief(known, w.scope, account.holder, account.claim)
  WITH *, @belief_was(known) AS known_was
  CALL (w, holder, claim, variant, parent, account, known) {
    WITH known WHERE known IS NULL
    @believe(w, holder, claim, variant, account)
    RETURN evidence, news_until, true AS was_news
    UNION ALL
    MATCH (known)-[resting:RESTS_ON]->(footing)-[:SUPPORTS]->(believed)
    @weigh(w, holder, claim, variant, parent, account, known, footing, believed)
    @revise(w, holder, claim, variant, account, known, resting, footing, believed, verdict)
    RETURN evidence, known.news_until AS news_until, was_news
  }
  CREATE (evidence)-[:DERIVED_FROM]->(parent)
  WITH evidence, news_until, was_news, known_was
  CALL (w, holder, parent, account, evidence) {
    WITH account WHERE account.source = 'witnessed'
    MERGE (holder)-[:WITNESSED]->(parent)
    UNION ALL
    WITH account WHERE account.teller IS NOT NULL
    @find(teller, NPC, w.scope, account.teller)
    CREATE (evidence)-[:TOLD_BY]->(teller)
  }
  @rehearse(w, holder, account, was_news)
  RETURN evidence, news_until, known_was
}
RETURN w.scope AS scope, collect(known_was) AS was, max(news_until) AS news_until,
       collect(CASE WHEN $report THEN @entry(evidence, account.teller, claim, variant) END) AS entries,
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
                             THEN [account.teller, holder.id] END) AS exchanges,
       collect(CASE WHEN w.has_covers AND claim.id IN holder.covers AND evidence.number = 1
                    THEN evidence {.holder, .at, .place, claim: claim.id} END) AS to_cover
