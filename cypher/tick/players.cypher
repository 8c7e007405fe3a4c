// Where the living players are.
// :param worlds => [{scope: 1, players: ['you']}]
UNWIND $worlds AS w
RETURN COLLECT {
  UNWIND w.players AS id
  MATCH (player:NPC {kgsim_scope: w.scope, id: id})-[:AT]->(place) WHERE player.died_at IS NULL
  RETURN place.id
} AS places
