// What had come about for some people by a time, in each of several worlds.
// :param asks => [{scope: 1, people: ['ada']}]
// :param at => 86400
// :columns scope npc type at what toward is_logged text
UNWIND $asks AS ask
UNWIND ask.people AS id
@find(npc, NPC, ask.scope, id)
MATCH (npc)-[edge:NOTICED|TOOK|RESENTS|BEGAN|PURSUED]->(record)
WHERE record.at <= $at
RETURN ask.scope AS scope, id AS npc, type(edge) AS type, record.at AS at,
       coalesce(record.claims, [coalesce(record.breakpoint, record.against, record.verb, record.kind)])
         AS what,
       coalesce(record.toward, record.target) AS toward, record.text IS NOT NULL AS is_logged,
       coalesce(record.text, [(record)<-[:BECAUSE]-(event) WHERE type(edge) = 'PURSUED' | event.text][0],
                npc.name + ': ' + record.name) AS text
ORDER BY scope, at, npc, record.id
