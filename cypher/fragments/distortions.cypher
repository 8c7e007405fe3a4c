// distortions(w, teller, holder, version, slot)
// What a slot could turn into, going only by what the teller knows. A name comes as a `person`,
// and anything else as a `word`.
// :gives value word person key weight
CALL (w, teller, holder, version, slot) {
  // A name: someone the teller has a tie to, the less trusted the likelier.
  WITH slot WHERE slot.type = 'npc'
  MATCH (teller)-[tie:TRUSTS]->(person) WHERE person <> holder AND tie.basis <> 'opinion'
  WITH slot, tie, person, person {.id, .key, .protected} AS named
  WHERE NOT named.protected AND NOT named.id IN version.values
  RETURN named.id AS value, null AS word, person, named.key AS key,
         (101 - tie.trust) * CASE WHEN slot.options IS NULL THEN 1 ELSE
           [i IN range(0, size(slot.options) - 1) WHERE slot.options[i] = named.id
             | slot.weights[i]][0] END AS weight
  UNION ALL
  // One of the values that content lists.
  WITH slot WHERE slot.type <> 'npc' AND slot.options IS NOT NULL
  UNWIND range(0, size(slot.options) - 1) AS i
  RETURN slot.options[i] AS value, slot.words[i] AS word, null AS person, slot.keys[i] AS key,
         slot.weights[i] AS weight
  UNION ALL
  // A place where the teller is or goes, one in their latest news, or one next to those. The nearest are likelier.
  WITH slot WHERE slot.type = 'place' AND slot.options IS NULL
  CALL (w, teller) {
    MATCH (teller)-[how:AT|SCHEDULED]->(known) RETURN known, CASE type(how) WHEN 'AT' THEN 4 ELSE 1 END AS weight
    UNION ALL
    MATCH (fresh:Belief) USING INDEX SEEK fresh:Belief(kgsim_scope, holder, news_until)
    WHERE fresh.kgsim_scope = w.scope AND fresh.holder = teller.id AND fresh.news_until >= w.now
    WITH fresh ORDER BY fresh.kgsim_scope DESC, fresh.holder DESC, fresh.news_until DESC, fresh.claim LIMIT 3
    MATCH (fresh)-[:RESTS_ON]->()-[:SUPPORTS]->(its)
    UNWIND its.values AS id
    @find(known, POI, w.scope, id)
    RETURN known, 1 AS weight
  }
  UNWIND [known] + [(known)-[way:ADJACENT]->(next) WHERE way.dropped_at IS NULL | next] AS place
  WITH place, weight WHERE place.hidden IS NULL
  RETURN place.id AS value, place.name AS word, null AS person, place.key AS key, weight
}
