// garble()
// A retelling may change one slot. Needs w, teller, holder, claim, own, basis and held.
// Adds variant and changed.
WITH *, holder.key + claim.key AS luck
CALL (w, teller, holder, claim, own, basis, held, luck) {
  WITH @faded(basis.verbatim, w.now - own.rehearsed_at, w.rules.verbatim_half_life) AS verbatim
  WHERE @lucky(teller.key, luck, w.salts.mutate,
               w.rules.mutation_chance * (20000 - verbatim) / 10000.0 / teller.accuracy)
  MATCH (the_claimkind:ClaimKind {kgsim_scope: w.scope, id: claim.kind})-[:CAN_GARBLE]->(slot)
  // The first slot, in a drawn order, for which the teller can think of another value.
  WITH slot ORDER BY @draw(teller.key, luck + slot.key, w.salts.slot), slot.position
  CALL (w, teller, holder, held, slot, luck) {
    @distortions()
    WITH value, word, person, key, weight WHERE weight > 0 AND value <> held.values[slot.position]
    // Taking the least -ln(draw) / weight is a weighted pick.
    RETURN value, word, person
    ORDER BY -log((@draw(teller.key + key, luck, w.salts.value) + 1) / 2147483648.0) / weight, value
    LIMIT 1
  }
  WITH slot, value, coalesce(word, person.name) AS word LIMIT 1
  @branch(held, claim.id + '/' + w.stamp + '/' + teller.id + '/' + holder.id,
          slot.position, value, word, w.now)
  RETURN collect(branched)[0] AS branched, collect(claim.slots[slot.position])[0] AS changed
}
WITH *, coalesce(branched, held) AS variant
