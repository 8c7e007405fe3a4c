// relocate(npc, place, asleep, at)
// Waking up counts as arriving, since both are when someone sees who else is there.
CALL (*) {
  OPTIONAL MATCH (@npc)-[presence:AT]->(former)
  WITH presence, former IS NULL OR former <> @place AS leaves
  WHERE leaves OR @npc.asleep <> @asleep
  SET @npc.asleep = @asleep, @npc.arrived_at = @at, @npc.listening = null
  WITH presence WHERE leaves
  DELETE presence
  CREATE (@npc)-[:AT]->(@place)
}
