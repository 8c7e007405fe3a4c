// Accounts at first hand: those who are present or named see an event, people read
// documents, and at the start they take up their background knowledge. `views` says who gets a
// version of their own.
// :rows sightings => [{scope: 1, claim: 'theft', at: 32400, place: 'mill', people: null, source:
//   'witnessed', grade: 'direct', view: 'theft', views: {}}]
// :columns scope: int, accounts: list[Account]
UNWIND $sightings AS s
WITH s, @world(s.scope) AS w
@find(claim, Claim, w.scope, s.claim)
MATCH (claim)-[:ABOUT]->(parent)
CALL (s, w) {
  WITH s WHERE s.people IS NULL
  @find(the_poi, POI, w.scope, s.place)
  MATCH (the_poi)<-[:AT]-(holder)
  RETURN holder
  UNION ALL
  UNWIND s.people AS id
  @find(holder, NPC, w.scope, id)
  RETURN holder
}
WITH *, holder {.id, .name, .died_at, .asleep} AS person
WHERE (person.died_at IS NULL OR person.died_at > s.at) AND NOT (person.asleep AND s.source = 'witnessed')
  AND NOT person.id IN coalesce(s.but_for, [])
MATCH (claim)<-[:VERSION_OF]-(variant) WHERE variant.id = coalesce(s.views[person.id], s.view)
// A document that only gives grounds for suspicion does not settle who did it.
WITH *, CASE WHEN s.is_suggestive AND variant.values[claim.culprit] <> 'unknown' THEN true END AS hinted
RETURN w.scope AS scope, collect(s {
  .scope, .claim, .source, .at, .place, .grade, .document, .changed,
  hinted: hinted, guessed: CASE WHEN hinted THEN [claim.slots[claim.culprit]] ELSE [] END,
  holder: person.id, holder_key: @key(holder), claim_key: @key(claim), variant: @key(variant), parent: @key(parent),
  name: person.name + CASE s.source WHEN 'witnessed' THEN ' saw it'
                                    WHEN 'document' THEN ' read it'
                                    WHEN 'discovered' THEN ' found the body'
                                    WHEN 'implied' THEN ' inferred it' ELSE ' knew it' END,
  weight: CASE s.source WHEN 'witnessed' THEN w.rules.witness_confidence
                        WHEN 'document' THEN w.rules.document_confidence
                        // Hearsay can take an inference's place, and keeps its confidence.
                        WHEN 'implied' THEN w.rules.hearsay_cap
                        ELSE w.rules.background_confidence END,
  verbatim: 10000, gist: 10000
}) AS accounts
