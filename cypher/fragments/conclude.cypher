// conclude(w, belief, resting, basis, version, change)
// Someone thinks again of a belief. The conclusion is evidence too, and derives from what the
// belief rested on. `change` has the properties in which it differs from that.
// :gives number conclusion
WITH *, COUNT { (belief)-[:WEIGHED]->() } + 2 AS number
CREATE (conclusion:Evidence)
SET conclusion = basis {
  .holder, .grade, .verbatim, .gist, .guessed, .document, .cleared, world: w.name, number: number,
  id: belief.id + '/' + toString(number), source: 'reasoned', at: w.now, action: w.action, weight: 0,
  confidence: belief.confidence, suspected: belief.suspected,
  standing: coalesce(basis.standing, basis.source)
}, conclusion += @change
SET belief += conclusion {.confidence, .suspected, rehearsed_at: w.now}
DELETE resting
CREATE (basis)<-[:WEIGHED]-(belief)-[:RESTS_ON]->(conclusion)-[:DERIVED_FROM]->(basis),
       (conclusion)-[:SUPPORTS]->(@version)
