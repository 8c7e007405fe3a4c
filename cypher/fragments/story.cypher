// story(claim)
// All of a claim that bears on telling it, and on taking it in.
@keyed(@claim, @claim {
  .id, .key, .kind, .template, .slots, .slot_types, .topics, .culprit, .culprits, .victim, .doer, .accomplices,
  .sensitivity, .salience, .stale_at, .lasting, .fading, .heat, .clash, .ends, .subject, .violent, .sways, .detail
})
