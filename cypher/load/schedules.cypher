// Give people their schedules.
// :param scope => 1
// :param rows => [{npc: 'ada', place: 'mill', stay: {starts: 21600, lasts: 43200}}]
UNWIND $rows AS row
MATCH (npc:NPC {kgsim_scope: $scope, id: row.npc})
MATCH (place:POI {kgsim_scope: $scope, id: row.place})
CREATE (npc)-[stay:SCHEDULED]->(place)
SET stay = row.stay
