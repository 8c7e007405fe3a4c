// doubts(npc, scope, at)
// How many open contradictions someone held at a time.
COUNT {
  MATCH (doubt:Contradiction) USING INDEX SEEK doubt:Contradiction(kgsim_scope, holder, open_until)
  WHERE doubt.kgsim_scope = @scope AND doubt.holder = @npc.id AND doubt.open_until > @at
    AND doubt.at <= @at
}
