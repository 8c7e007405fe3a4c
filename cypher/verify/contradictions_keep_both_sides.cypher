// Every contradiction keeps two pieces of its holder's own evidence.
// :param scope => 1
// :columns id: str
@each(found, Contradiction)
WITH found
WHERE NOT EXISTS {
  MATCH (doubted)<-[:DOUBTS]-(found)-[:AGAINST]->(against)
  WHERE doubted <> against AND doubted.holder = found.holder AND against.holder = found.holder
}
RETURN found.id AS id
