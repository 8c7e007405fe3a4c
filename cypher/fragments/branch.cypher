// branch(w, claim, from, id, position, value, word, at)
// Make a variant that differs from another in one slot.
// :gives branched
CREATE (branched:Variant {
  world: w.name, id: @id, name: @claim.slots[@position] + ': ' + @word, at: @at, action: w.action,
  values: @from.values[..@position] + [@value] + @from.values[@position + 1..]
})
CREATE (branched)-[:VERSION_OF]->(@claim)
CREATE (branched)-[:MUTATED_FROM {slot: @claim.slots[@position]}]->(@from)
