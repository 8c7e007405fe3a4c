// Stop the alarms at a place, and let go those whom its lockdown was holding up.
// :param scope => 1
// :param place => 'inn'
// :param now => 0
// :columns alarms
WITH {now: $now} AS w
MATCH (place:POI {kgsim_scope: $scope, id: $place})
CALL (w, place) {
  MATCH (npc:NPC) USING INDEX npc:NPC(kgsim_scope, moves_at)
  WHERE npc.kgsim_scope = $scope AND npc.moves_at = place.locked_until AND npc.moves_at > w.now
    AND EXISTS { (npc)-[went:WENT]->() WHERE went.number = npc.detours AND went.until = npc.moves_at }
  @back_on_schedule(w, npc)
}
SET place.locked_until = null
WITH w
MATCH (alarm:Alarm) USING INDEX alarm:Alarm(kgsim_scope, until)
WHERE alarm.kgsim_scope = $scope AND alarm.until > w.now AND alarm.place = $place
SET alarm.until = w.now
RETURN count(alarm) AS alarms
