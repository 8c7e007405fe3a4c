// Who thinks of acting now, or has a step of a chain due.
// One who `ponders` weighs their goals, and does not only take a chain's next step.
// :columns scope: int, was: list[Row], people: list[Waking], next_act: int | None
@worlds()
WITH w, w.scope AS scope
CALL (w) {
  CALL (w) {
    MATCH (npc:NPC) USING INDEX SEEK npc:NPC(kgsim_scope, ponders_at)
    WHERE npc.kgsim_scope = w.scope AND npc.ponders_at <= w.now
    RETURN npc, null AS chain
    UNION ALL
    MATCH (chain:Chain) USING INDEX SEEK chain:Chain(kgsim_scope, due)
    WHERE chain.kgsim_scope = w.scope AND chain.due <= w.now
    MATCH (npc)-[:BEGAN]->(chain)
    RETURN npc, chain
  }
  WITH npc, count(*) > count(chain) AS ponders, collect(chain)[0] AS chain
  WITH *, npc.died_at IS NULL AND npc.tier IS NULL AS is_active, npc {label: 'NPC', .id, .ponders_at} AS npc_was,
       chain {label: 'Chain', .id, .due} AS chain_was
  SET npc.ponders_at = CASE WHEN NOT is_active THEN null WHEN ponders THEN @ponders_at(w, npc)
                            ELSE npc.ponders_at END,
      chain.due = CASE WHEN is_active THEN chain.due END
  WITH * ORDER BY npc.id
  RETURN collect(npc_was) + collect(chain_was) AS was,
         collect(CASE WHEN is_active AND NOT npc.asleep THEN {npc: npc.id, ponders: ponders} END) AS people
}
RETURN scope, was, people, @next_act(w.scope) AS next_act
