// Which waiting events have what they wait for, but for ties and alerts.
// :param waiting => [{scope: 1, id: 'brawl', place: 'inn', after: [], delay: 0, believes: []}]
// :world now players rules scope
// :rules alert_half_life
// :columns scope id alerts
UNWIND $waiting AS c
WITH c, @world(c.scope) AS w
WHERE all(id IN c.after WHERE EXISTS {
    @find(event, Event, w.scope, id) WHERE event.at + c.delay <= w.now
  })
  AND all(need IN c.believes WHERE any(id IN need.people WHERE EXISTS {
    @find_belief(belief, w.scope, id, need.claim) WHERE belief.confidence > 0
  }))
  AND all(id IN c.present WHERE EXISTS {
    @find(npc, NPC, w.scope, id)
    MATCH (npc)-[:AT]->({id: c.place})
    WHERE NOT npc.asleep AND npc.died_at IS NULL
  })
  AND (NOT c.player_near OR any(id IN w.players WHERE EXISTS {
    @find(npc, NPC, w.scope, id)
    MATCH (npc)-[:AT]->()-[:ADJACENT*0..1]->({id: c.place})
    WHERE NOT npc.asleep AND npc.died_at IS NULL
  }))
  AND all(seat IN c.offices WHERE EXISTS {
    @find(npc, NPC, w.scope, seat[1])
    MATCH (npc)-[:HOLDS]->({id: seat[0]})
  })
RETURN c.scope AS scope, c.id AS id, COLLECT {
  UNWIND c.factions AS id
  @find(faction, Group, w.scope, id)
  RETURN [id, @alert(faction, w.now, w.rules)]
} AS alerts
ORDER BY scope, id
