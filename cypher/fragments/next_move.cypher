// next_move(scope)
// When a schedule next sends anyone anywhere, or null.
COLLECT {
  MATCH (mover:NPC) USING INDEX SEEK mover:NPC(kgsim_scope, moves_at)
  WHERE mover.kgsim_scope = @scope AND mover.moves_at IS NOT NULL
  RETURN mover.moves_at ORDER BY mover.kgsim_scope, mover.moves_at LIMIT 1
}[0]
