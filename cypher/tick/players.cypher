// Where the living players are.
// :columns scope: int, places: list[str]
@worlds()
RETURN w.scope AS scope, COLLECT {
  UNWIND w.players AS id
  @find(player, NPC, w.scope, id)
  MATCH (player)-[:AT]->(place) WHERE player.died_at IS NULL
  RETURN place.id
} AS places
