// secrets_at(w, holder, accused, at)
// The secret claims that someone holds of where they, or the accused, were at a moment.
COLLECT {
  UNWIND [@holder, @accused] AS person
  @stated_at(w, secret, person, @at) AND secret.sensitivity IN ['secret', 'gated']
  @find_belief(kept, w.scope, @holder, secret.id)
  RETURN secret.id
}
