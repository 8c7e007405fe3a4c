// Work out the breakpoint of each NPC whose inputs have changed, and log those that have shifted.
// :param stirs => [{world: 0, npc: 'ada', toward: 'you', cause: 'theft', node: '4:...'}]
UNWIND $stirs AS stir
WITH stir, $worlds[stir.world] AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: stir.npc}) WHERE npc.died_at IS NULL
MATCH (other:NPC {kgsim_scope: w.scope, id: stir.toward})
@stance(npc, other)
WITH stir, w, npc, other, axes, met, ledger, met[0] AS breakpoint, @last_stance(npc, other.id) AS last
@rouse(npc)
WITH *, coalesce(last.breakpoint, 'wavering') AS was, coalesce(last.number, 0) + 1 AS number
CALL (stir, w, npc, other, breakpoint, was, number) {
  WITH CASE WHEN stir.cause <> 'start' THEN was END AS before WHERE breakpoint <> was
  CREATE (npc)-[:TOOK]->(stance:Stance {
    world: w.name, id: npc.id + '/' + other.id + '/' + toString(number), number: number,
    name: breakpoint, holder: npc.id, toward: other.id, at: w.now, action: w.action,
    breakpoint: breakpoint, was: before, cause: stir.cause,
    text: npc.name + ' is now ' + breakpoint + ' toward ' + other.name + ', and was ' + before
  })
  WITH *
  @because(stance, stir.node)
  RETURN collect(CASE WHEN before IS NOT NULL THEN @noted(stance) END)[0] AS entry
}
// No trigger of a chain can hold for anyone else.
WITH * WHERE entry IS NOT NULL OR stir.is_free OR breakpoint = 'allied'
          OR ('hostile' IN met AND @allows(w.plea, axes))
          OR any(owed IN ledger WHERE owed.kind = 'betrayal')
RETURN w.scope AS scope, npc.id AS npc, entry ORDER BY npc.id, other.id
