// One person tells another one claim, word for word, whatever the trust between them.
// A lie is a link of the liar's own, which leads to the act of lying and not to what they know.
// :param {worlds: [...], teller: 'ada', holder: 'ben', claim: 'theft', place: 'inn', lie: null}
WITH $worlds[0] AS w, $place AS place
MATCH (teller:NPC {kgsim_scope: w.scope, id: $teller})
MATCH (holder:NPC {kgsim_scope: w.scope, id: $holder})
MATCH (own:Belief {kgsim_scope: w.scope, holder: $teller, claim: $claim})
@held()
CALL (w, place, teller, claim, own) {
  MATCH (lying:Event {kgsim_scope: w.scope, id: $lie.event})
  MATCH (claim)<-[:VERSION_OF]-(invented {id: $lie.variant})
  WITH lying, invented, COUNT { (own)-[:RESTS_ON|WEIGHED]->() } + 1 AS number
  CREATE (own)-[:WEIGHED]->(link:Evidence {
    world: w.name, id: own.id + '/' + toString(number), number: number,
    name: teller.name + ' made it up', holder: teller.id, source: 'lie', outcome: 'lied',
    at: w.now, action: w.action, place: place, changed: $lie.slot,
    weight: 0, confidence: own.confidence, suspected: own.suspected
  })
  CREATE (invented)<-[:SUPPORTS]-(link)-[:DERIVED_FROM]->(lying)
  RETURN collect(link)[0] AS link, collect(invented)[0] AS invented
}
WITH w, place, teller, holder, claim, own, basis, held, null AS changed,
     @trust(holder, teller) AS belief_in_teller,
     coalesce(link, basis) AS parent, coalesce(invented, held) AS variant
@retell()
@learned()
