// Events set off alarms.
// :rows alarms => [{scope: 1, id: 'alarm/1', place: 'inn', at: 0, until: 900, lockdown: false}]
// :columns scope: int, was: list[Row]
UNWIND $alarms AS row
WITH row, @world(row.scope) AS w
@find(event, Event, w.scope, row.id)
MATCH (event)-[:HAPPENED_AT]->(place)
CREATE (:Alarm {
  kgsim_scope: w.scope, world: w.name, id: row.id, name: 'alarm', place: row.place, at: row.at,
  action: w.action, until: row.until, everywhere: row.everywhere, lockdown: row.lockdown
})-[:BECAUSE]->(event)
WITH row, place, place {label: 'POI', .id, .locked_until} AS was WHERE row.lockdown
SET place.locked_until = @most(place.locked_until, row.until)
RETURN row.scope AS scope, collect(was) AS was
