// Events set off alarms.
// :param alarms => [{scope: 1, id: 'alarm/1', place: 'inn', at: 0, until: 900, lockdown: false}]
// :world name scope
UNWIND $alarms AS row
WITH row, @world(row.scope) AS w
MATCH (event:Event {kgsim_scope: w.scope, id: row.id})-[:HAPPENED_AT]->(place)
CREATE (:Alarm {
  kgsim_scope: w.scope, world: w.name, id: row.id, name: 'alarm', place: row.place, at: row.at,
  until: row.until, everywhere: row.everywhere, lockdown: row.lockdown
})-[:BECAUSE]->(event)
WITH row, place WHERE row.lockdown
SET place.locked_until = @most(place.locked_until, row.until)
