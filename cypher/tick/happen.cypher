// Events take place. Each gets its one claim, and the true version of that claim.
// :param events => [{scope: 1, id: 'theft', at: 32400, kind: 'theft', place: 'mill'}]
// :world action name scope
UNWIND $events AS e
WITH e, @world(e.scope) AS w
CREATE (event:Event {
  kgsim_scope: w.scope, world: w.name, id: e.id, text: e.text, kind: e.kind, at: e.at,
  place: e.place, action: w.action, fingerprint: e.fingerprint
})
CREATE (claim:Claim {
  kgsim_scope: w.scope, world: w.name, id: e.id, text: e.text, kind: e.kind, key: e.key,
  template: e.template, slots: e.slots, slot_types: e.slot_types, culprit: e.culprit,
  sensitivity: e.sensitivity, salience: e.salience, lasting: e.lasting,
  first_person: e.first_person, minor: e.minor, topics: e.topics, untrue: e.untrue
})-[:ABOUT]->(event)
SET claim += e.checks, claim += e.stakes
CREATE (:Variant {
  world: w.name, id: e.id, name: e.text, values: e.values, at: e.at, action: w.action
})-[:VERSION_OF]->(claim)
WITH e, w, event, claim
CALL (e, w, event) {
  MATCH (place:POI {kgsim_scope: w.scope, id: e.place})
  CREATE (event)-[:HAPPENED_AT]->(place)
  WITH place WHERE e.is_loud
  SET place.noise_at = e.at, place.noise_by = e.values[e.culprit]
}
CALL (e, w, claim) {
  MATCH (kind:ClaimKind {kgsim_scope: w.scope, id: e.defined_by})
  CREATE (claim)-[:OF_KIND]->(kind)
}
CALL (e, w, event) {
  MATCH (victim:NPC {kgsim_scope: w.scope, id: e.dies})
  CREATE (event)-[:KILLED]->(victim)
  SET victim.died_at = @least(victim.died_at, e.at), victim.moves_at = null
}
