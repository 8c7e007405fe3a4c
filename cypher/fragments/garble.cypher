// garble()
// A retelling may change one slot, using only what the teller knows.
// Needs w, teller, holder, claim, own, parent and held. Adds variant and changed.
WITH *, holder.key + claim.key AS luck
CALL (w, teller, holder, claim, own, parent, held, luck) {
  WITH @faded(parent.verbatim, w.now - own.rehearsed_at, w.rules.verbatim_half_life) AS verbatim
  WHERE @lucky(teller.key, luck, w.salts.mutate,
               w.rules.mutation_chance * (20000 - verbatim) / 10000.0 / teller.accuracy)
  MATCH (claim)-[:OF_KIND]->()-[:CAN_GARBLE]->(slot)
  CALL (w, teller, holder, held, slot, luck) {
    // A name: someone the teller knows, the less trusted the likelier.
    WITH slot WHERE slot.type = 'npc'
    MATCH (teller)-[tie:TRUSTS]->(person)
    WHERE person <> holder AND NOT person.protected AND NOT person.id IN held.values
    RETURN person.id AS value, person.name AS word, person.key AS key,
           (101 - tie.trust) * CASE WHEN slot.options IS NULL THEN 1 ELSE
             [i IN range(0, size(slot.options) - 1) WHERE slot.options[i] = person.id
               | slot.weights[i]][0] END AS weight
    UNION ALL
    // One of the values that content lists.
    WITH slot WHERE slot.type <> 'npc' AND slot.options IS NOT NULL
    UNWIND range(0, size(slot.options) - 1) AS i
    RETURN slot.options[i] AS value, slot.words[i] AS word, slot.keys[i] AS key,
           slot.weights[i] AS weight
    UNION ALL
    // Any place. Two are drawn, since one may be the place already named.
    WITH slot WHERE slot.type = 'place' AND slot.options IS NULL
    WITH @draw(teller.key, luck + slot.key, w.salts.place) AS drawn
    UNWIND [drawn, drawn + 1 + drawn / w.places % @most(w.places - 1, 1)] AS number
    MATCH (place:POI {kgsim_scope: w.scope, number: number % w.places})
    USING INDEX place:POI(kgsim_scope, number)
    RETURN place.id AS value, place.name AS word, place.key AS key, 1 AS weight
  }
  WITH slot, value, word, key, weight WHERE weight > 0 AND value <> held.values[slot.position]
  // Each slot is as likely as another. Within it, the least -ln(draw) / weight is a weighted pick.
  WITH slot, value, word
  ORDER BY @draw(teller.key, luck + slot.key, w.salts.slot), slot.id,
           -log((@draw(teller.key + key, luck, w.salts.value) + 1) / 2147483648.0) / weight, value
  LIMIT 1
  @branch(held, claim.id + '/' + w.stamp + '/' + teller.id + '/' + holder.id,
          slot.position, value, word, w.now)
  RETURN collect(branched)[0] AS branched, collect(claim.slots[slot.position])[0] AS changed
}
WITH *, coalesce(branched, held) AS variant
