// Who is up and about at these places, and the ways out.
// :param places => [{world: 0, place: 'inn'}]
UNWIND $places AS asked
MATCH (place:POI {kgsim_scope: $worlds[asked.world].scope, id: asked.place})
RETURN asked.world AS world, place.id AS place,
       COLLECT { MATCH (place)<-[:AT]-(npc) WHERE NOT npc.asleep AND npc.died_at IS NULL
                 RETURN npc.id ORDER BY npc.id } AS people,
       COLLECT { MATCH (place)-[:ADJACENT]->(next) RETURN next.id ORDER BY next.id } AS exits
