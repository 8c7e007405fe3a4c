// Each action that has just happened is tied to its goal, and the goal to its cause. Whoever flees
// goes.
// :param deeds => [{scope: 1, event: 'accuse/ada/t4', npc: 'ada', verb: 'accuse'}]
// :world name now rules scope
// :rules flight_lasts
UNWIND $deeds AS deed
WITH deed, @world(deed.scope) AS w
MATCH (npc:NPC {kgsim_scope: w.scope, id: deed.npc})
MATCH (event:Event {kgsim_scope: w.scope, id: deed.event})
CREATE (npc)-[:PURSUED]->(goal:Goal {
  world: w.name, id: deed.event, name: deed.verb, holder: npc.id, verb: deed.verb,
  target: deed.target, cause: deed.cause, priority: deed.priority, at: w.now
})<-[:BECAUSE]-(event)
WITH *
@because(goal, deed.node)
MATCH (refuge:POI {kgsim_scope: w.scope, id: deed.refuge})
WITH w, npc, refuge, w.now + w.rules.flight_lasts AS until
@detour(w, npc, refuge, until)
