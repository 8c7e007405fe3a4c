// relocate(npc, place)
CALL (@npc, @place) {
  OPTIONAL MATCH (@npc)-[was:AT]->(former)
  WITH was, former WHERE former IS NULL OR former <> @place
  DELETE was
  CREATE (@npc)-[:AT]->(@place)
}
