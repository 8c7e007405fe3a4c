// What one person has around them, and the places to which they know the way.
// :param scope => 1
// :param npc => 'you'
// :param now => 0
// :columns alive place about people bodies exits places
@find(npc, NPC, $scope, $npc)
WITH npc, [(npc)-[:AT]->(here) | here][0] AS place, COLLECT {
  @each(known, POI) AND (known.hidden IS NULL OR EXISTS { @find_belief(way, $scope, $npc, 'poi.' + known.id) })
  RETURN known.id ORDER BY known.id
} AS places
RETURN npc.died_at IS NULL AS alive, place.id AS place, place.about AS about, COLLECT {
  MATCH (place)<-[:AT]-(other) WHERE other <> npc AND other.died_at IS NULL
  RETURN other {.id, .asleep} AS person ORDER BY other.id
} AS people, COLLECT {
  @bodies($scope, $now)
  MATCH (death)-[:ABOUT]->(event)-[:KILLED]->(victim) WHERE event.place = place.id
  RETURN victim.id ORDER BY victim.id
} AS bodies, COLLECT {
  MATCH (place)-[:ADJACENT]->(next) WHERE next.id IN places RETURN next.id ORDER BY next.id
} AS exits, places
