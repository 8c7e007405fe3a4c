// entry(evidence, teller, claim, variant)
// One piece of evidence, as the log shows it.
{
  at: @evidence.at, kind: @evidence.source, npc: @evidence.holder, told_by: @teller.id,
  place: @evidence.place, changed: @evidence.changed, outcome: @evidence.outcome,
  claim: @claim {.id, .template, .slots, .slot_types}, values: @variant.values
}
