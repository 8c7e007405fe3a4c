// A table of who has told whom, and how often.
MATCH (teller:NPC {world: $world})<-[:TOLD_BY]-(evidence)
RETURN teller.id AS teller, evidence.holder AS listener, count(*) AS tellings
ORDER BY tellings DESC, teller, listener LIMIT 50
