// Work out the breakpoint of each NPC whose inputs have changed, and log those that have shifted.
// :param checks => [{scope: 1, npc: 'ada', toward: 'you', cause: 'theft', node: '4:...'}]
// :world action breakpoints is_past name now plea rules salts scope
// :rules act_chance
// :draws ponder
// :columns scope npc entry
UNWIND $checks AS check
WITH check, @world(check.scope) AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: check.npc}) WHERE npc.died_at IS NULL
MATCH (other:NPC {kgsim_scope: w.scope, id: check.toward})
@stance(w, npc, other)
WITH check, w, npc, other, axes, met, ledger, met[0] AS breakpoint, @last_stance(w, npc, other.id) AS last
@wake_to_act(w, npc)
WITH *, coalesce(last.breakpoint, 'wavering') AS was, coalesce(last.number, 0) + 1 AS number
CALL (check, w, npc, other, breakpoint, was, number) {
  WITH CASE WHEN check.cause <> 'start' THEN was END AS before WHERE breakpoint <> was
  CREATE (npc)-[:TOOK]->(stance:Stance {
    world: w.name, id: npc.id + '/' + other.id + '/' + toString(number), number: number,
    name: breakpoint, holder: npc.id, toward: other.id, at: w.now, action: w.action,
    breakpoint: breakpoint, was: before, cause: check.cause,
    text: npc.name + ' is now ' + breakpoint + ' toward ' + other.name + ', and was ' + before
  })
  WITH *
  @because(stance, check.node)
  RETURN collect(CASE WHEN before IS NOT NULL THEN @noted(stance) END)[0] AS entry
}
// No trigger of a chain can hold for anyone else.
WITH * WHERE entry IS NOT NULL OR check.is_free OR breakpoint = 'allied'
          OR ('hostile' IN met AND @allows(w.plea, axes))
          OR any(owed IN ledger WHERE owed.kind = 'betrayal')
RETURN w.scope AS scope, npc.id AS npc, entry ORDER BY npc.id, other.id
