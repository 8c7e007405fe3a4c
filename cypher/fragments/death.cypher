// death(claim)
// What it takes to make a version of a death that has only some of its details.
@claim {.id, .kind, .slots, .slain, truth: [(@claim)<-[:VERSION_OF]-(truth {id: @claim.id}) | truth.values][0]}
