// Who has just seen an heir take an office, and had not heard of the death of someone ahead of them.
// :rows successions => [{scope: 1, event: 'succession/mayor/ada', ahead: ['ben']}]
// :columns scope: int, death: Row, place: str | None, finders: list[str]
UNWIND $successions AS row
@find(succession, Event, row.scope, row.event)
UNWIND row.ahead AS id
@find(dead, NPC, row.scope, id)
MATCH (dead)<-[:KILLED]-()<-[:ABOUT]-(death)
RETURN row.scope AS scope, @death(death) AS death, succession.place AS place, COLLECT {
  MATCH (npc)-[:WITNESSED]->(succession)
  WHERE NOT EXISTS { @find_belief(belief, row.scope, npc.id, death.id) }
  RETURN npc.id ORDER BY npc.id
} AS finders
ORDER BY scope, death.id
