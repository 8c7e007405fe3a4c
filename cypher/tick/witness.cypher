// People learn at first hand: those who are present or named see an event, people read
// documents, and at the start they take up their background knowledge. `views` says who gets a
// version of their own.
// :param sightings => [{scope: 1, claim: 'theft', at: 32400, place: 'mill', people: null, source:
//   'witnessed', grade: 'direct', view: 'theft', views: {}}]
// :param report => true
// :param acquaints => false
// :world action has_covers name players rules scope
// :rules background_confidence confidence_half_life document_confidence dormant_after
//   forgotten_below gist_half_life hearsay_cap news_lasts tellers_to_convince witness_confidence
// :columns scope news_until count overheard entries noticed to_judge concerned sways exchanges
//   to_cover
UNWIND $sightings AS s
WITH s, @world(s.scope) AS w
MATCH (claim:Claim {kgsim_scope: w.scope, id: s.claim})-[:ABOUT]->(parent)
CALL (s, w) {
  WITH s WHERE s.people IS NULL
  MATCH (the_poi:POI {kgsim_scope: w.scope, id: s.place})<-[:AT]-(holder)
  RETURN holder
  UNION ALL
  UNWIND s.people AS id
  MATCH (holder:NPC {kgsim_scope: w.scope, id: id})
  RETURN holder
}
WITH w, claim, parent, holder, null AS teller, coalesce(s.views[holder.id], s.view) AS view, {
  source: s.source, at: s.at, place: s.place, grade: s.grade, guessed: [],
  document: s.document, changed: s.changed,
  name: holder.name + CASE s.source WHEN 'witnessed' THEN ' saw it'
                                    WHEN 'document' THEN ' read it' ELSE ' knew it' END,
  weight: CASE s.source WHEN 'witnessed' THEN w.rules.witness_confidence
                        WHEN 'document' THEN w.rules.document_confidence
                        ELSE w.rules.background_confidence END,
  verbatim: 10000, gist: 10000
} AS account
WHERE (holder.died_at IS NULL OR holder.died_at > account.at)
  AND NOT (holder.asleep AND account.source = 'witnessed')
MATCH (claim)<-[:VERSION_OF]-(variant) WHERE variant.id = view
CALL (w, holder, teller, claim, variant, parent, account) {
  @learn()
  WITH evidence, news_until
  CALL (holder, parent, account) {
    WITH account WHERE account.source = 'witnessed'
    MERGE (holder)-[:WITNESSED]->(parent)
  }
  RETURN evidence, news_until
}
@learned()
