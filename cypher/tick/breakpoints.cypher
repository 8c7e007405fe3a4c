// Work out the breakpoint of each NPC whose inputs have changed, and log those that have shifted.
// :param stirs => [{world: 0, npc: 'ada', toward: 'you', cause: 'theft', node: '4:...'}]
UNWIND $stirs AS stir
WITH stir, $worlds[stir.world] AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: stir.npc}) WHERE npc.died_at IS NULL
MATCH (other:NPC {kgsim_scope: w.scope, id: stir.toward})
@stance(npc, other)
WITH stir, w, npc, other, met[0] AS breakpoint, @last_stance(npc, other.id) AS last
@rouse(npc)
WITH *, coalesce(last.breakpoint, 'wavering') AS was, coalesce(last.number, 0) + 1 AS number
WHERE breakpoint <> was
WITH *, CASE WHEN stir.cause <> 'start' THEN was END AS before
CREATE (npc)-[:TOOK]->(stance:Stance {
  world: w.name, id: npc.id + '/' + other.id + '/' + toString(number), number: number,
  name: breakpoint, holder: npc.id, toward: other.id, at: w.now, action: w.action,
  breakpoint: breakpoint, was: before, cause: stir.cause,
  text: npc.name + ' is now ' + breakpoint + ' toward ' + other.name + ', and was ' + before
})
WITH *
@because(stance, stir.node)
WITH * WHERE before IS NOT NULL
RETURN w.scope AS scope, @noted(stance) AS entry ORDER BY stance.id
