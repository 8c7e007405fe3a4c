// open_contradictions(npc)
// The contradictions that someone held at the time $at.
COLLECT {
  MATCH (open:Contradiction) USING INDEX SEEK open:Contradiction(kgsim_scope, holder, open_until)
  WHERE open.kgsim_scope = $scope AND open.holder = @npc AND open.open_until > $at
    AND open.at <= $at
  RETURN open
}
