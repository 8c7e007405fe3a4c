// The places, and who is in them now.
MATCH (place:POI {world: $world})
RETURN place, [way = (place)-[:ADJACENT]->() | way], [stay = (place)<-[:AT]-() | stay][..10]
ORDER BY place.id LIMIT 30
