// Stop the alarms at a place, and let go those whom its lockdown was holding up.
// :param scope => 1
// :param place => 'inn'
// :param now => 0
// :columns scope: int, was: list[Row], alarms: int
WITH {now: $now} AS w
@find(place, POI, $scope, $place)
CALL (w, place) {
  MATCH (npc:NPC) USING INDEX SEEK npc:NPC(kgsim_scope, moves_at)
  WHERE npc.kgsim_scope = $scope AND npc.moves_at = place.locked_until AND npc.moves_at > w.now
    AND EXISTS { (npc)-[held_up:WENT]->() WHERE held_up.number = npc.detours AND held_up.until = npc.moves_at }
  WITH npc, npc {label: 'NPC', .id, .moves_at} AS was, @detour_was(npc) AS detour_was
  @back_on_schedule(w, npc)
  RETURN collect(was) + collect(detour_was) AS people_were
}
CALL (w) {
  MATCH (alarm:Alarm) USING INDEX SEEK alarm:Alarm(kgsim_scope, until)
  WHERE alarm.kgsim_scope = $scope AND alarm.until > w.now AND alarm.place = $place
  WITH alarm, alarm {label: 'Alarm', .id, .until} AS was
  SET alarm.until = w.now
  RETURN collect(was) AS alarms_were
}
WITH *, place {label: 'POI', .id, .locked_until} AS place_was
SET place.locked_until = null
RETURN $scope AS scope, people_were + alarms_were + place_was AS was, size(alarms_were) AS alarms
