// A lie is a link of the liar's own, which leads to the act of lying and not to what they know.
// One that `covers` a belief is told in its place from then on.
// :param lies => [{scope: 1, event: 'lie/1', liar: 'ada', claim: 'theft', variant: 'theft/a1/1',
//   changed: 'thief', guessed: null, covers: null}]
// :world action name rules scope
// :rules news_lasts
// :columns scope news_until
UNWIND $lies AS lie
WITH lie, @world(lie.scope) AS w
MATCH (lying:Event {kgsim_scope: w.scope, id: lie.event})
MATCH (liar:NPC {kgsim_scope: w.scope, id: lie.liar})
MATCH (claim:Claim {kgsim_scope: w.scope, id: lie.claim})<-[:VERSION_OF]-(invented {id: lie.variant})
CREATE (liar)-[:INVENTED]->(link:Evidence {
  world: w.name, id: lie.event + '/' + lie.claim, number: 0, name: liar.name + ' made it up',
  holder: liar.id, liar: liar.id, claim: lie.claim, source: 'lie', outcome: 'lied',
  at: lying.at, action: w.action, place: lying.place, changed: lie.changed, guessed: lie.guessed,
  weight: 0, confidence: 0
})
CREATE (invented)<-[:SUPPORTS]-(link)-[:DERIVED_FROM]->(lying)
WITH lie, w, claim, lying, link
MATCH (own:Belief {kgsim_scope: w.scope, holder: lie.liar, claim: lie.covers})
USING INDEX own:Belief(kgsim_scope, holder, claim)
CREATE (own)-[:COVERED_BY]->(link)
SET own.news_until = @fresh_until(w, claim, lying.at)
RETURN w.scope AS scope, max(own.news_until) AS news_until
