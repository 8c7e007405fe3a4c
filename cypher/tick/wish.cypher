// People whom the game moves would now go somewhere else.
// :rows wishes => [{scope: 1, npc: 'ada', at: 32400, wish: 'inn', place: 'mill'}]
UNWIND $wishes AS row
WITH row, @world(row.scope) AS w
@find(npc, NPC, w.scope, row.npc)
@find(place, POI, w.scope, row.wish)
WITH *, COUNT { (npc)-[:WISHED]->() } + 1 AS number
CREATE (npc)-[:WISHED {
  at: row.at, action: w.action, number: number, away: row.wish <> coalesce(row.place, '')
}]->(place)
SET npc.wish = row.wish
