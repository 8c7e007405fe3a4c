// Every grudge and reaction rests on its holder's own evidence, and every goal led to an event.
// :param scope => 1
// :columns id: str
@each(npc, NPC)
MATCH (npc)-[edge:RESENTS|REACTED|PURSUED]->(record)
WHERE CASE type(edge) WHEN 'PURSUED' THEN COUNT { (record)<-[:BECAUSE]-() } <> 1
      ELSE COUNT { (record)-[:BECAUSE]->()<-[:RESTS_ON|WEIGHED]-()<-[:BELIEVES]-(npc) } <> 1 END
RETURN record.id AS id
