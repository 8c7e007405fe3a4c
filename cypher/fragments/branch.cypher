// branch(w, claim, from, id, position, value, word, at)
// Make a variant that differs from another in one slot. Browser cuts a caption short, so the word comes first.
// :gives branched
CREATE (branched:Variant {
  world: w.name, id: @id, name: @word + ' (' + @claim.slots[@position] + ')', at: @at, action: w.action,
  values: @from.values[..@position] + [@value] + @from.values[@position + 1..]
})
CREATE (branched)-[:VERSION_OF]->(@claim)
CREATE (branched)-[:MUTATED_FROM {slot: @claim.slots[@position]}]->(@from)
