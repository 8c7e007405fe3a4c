// A table of who has told whom, and how often.
MATCH (teller:NPC {world: $world})<-[:TOLD_BY]-(evidence {source: 'told'})
WITH teller, evidence.holder AS holder, count(*) AS tellings
MATCH (listener:NPC {world: $world, id: holder})
RETURN teller.name AS teller, listener.name AS listener, tellings
ORDER BY tellings DESC, teller, listener LIMIT 50
