// relocate(npc, place, asleep, at)
// Waking up counts as arriving, since both are when someone sees who else is there.
CALL (*) {
  OPTIONAL MATCH (@npc)-[was:AT]->(former)
  WITH was, former IS NULL OR former <> @place AS leaves
  WHERE leaves OR @npc.asleep <> @asleep
  SET @npc.asleep = @asleep, @npc.arrived_at = @at, @npc.listening = null
  WITH was WHERE leaves
  DELETE was
  CREATE (@npc)-[:AT]->(@place)
}
