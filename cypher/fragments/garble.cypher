// garble(w, teller, holder, claim, belief, basis, held)
// A retelling may change one slot of the version `held`. `changed` names that slot, or is null.
// :gives variant changed
CALL (w, teller, holder, claim, belief, basis, held) {
  WITH holder.key + claim.key AS luck,
       @faded(basis.verbatim, @memory_time(belief, w.now - belief.rehearsed_at), w.rules.verbatim_half_life) AS verbatim
  WHERE @lucky(teller.key, luck, w.salts.mutate,
               w.rules.mutation_chance * (20000 - verbatim) / 10000.0 / teller.accuracy)
  @find(the_claimkind, ClaimKind, w.scope, claim.kind)
  MATCH (the_claimkind)-[:CAN_GARBLE]->(slot)
  // The first slot, in a drawn order, for which the teller can think of another value.
  WITH slot, luck ORDER BY @draw(teller.key, luck + slot.key, w.salts.slot), slot.position
  CALL (w, teller, holder, held, slot, luck) {
    @distortions(w, teller, holder, held, slot, luck)
    WITH value, word, person, key, weight WHERE weight > 0 AND value <> held.values[slot.position]
    // Taking the least -ln(draw) / weight is a weighted pick.
    RETURN value, word, person
    ORDER BY -log((@draw(teller.key + key, luck, w.salts.value) + 1) / 2147483648.0) / weight, value
    LIMIT 1
  }
  WITH slot, value, coalesce(word, person.name) AS word LIMIT 1
  @branch(w, claim, held, claim.id + '/' + w.stamp + '/' + teller.id + '/' + holder.id,
          slot.position, value, word, w.now)
  WITH collect(branched)[0] AS branched, collect(claim.slots[slot.position])[0] AS changed
  RETURN coalesce(branched, held) AS variant, changed
}
