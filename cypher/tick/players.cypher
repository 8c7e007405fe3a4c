// Where the living players are.
// :world players scope
// :columns scope places
@worlds()
RETURN w.scope AS scope, COLLECT {
  UNWIND w.players AS id
  MATCH (player:NPC {kgsim_scope: w.scope, id: id})-[:AT]->(place) WHERE player.died_at IS NULL
  RETURN place.id
} AS places
