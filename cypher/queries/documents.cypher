// Where each document was last put, who has examined it, and where the dead lie who carried any.
// :param scope => 1
// :param carriers => ['ada']
// :columns documents: list[Row], bodies: list[list[Any]]
WITH COLLECT {
  @each(document, Document)
  RETURN document {.id, handled: @handled(document), examined: [(npc)-[:EXAMINED]->(document) | npc.id]}
} AS documents
RETURN documents, COLLECT {
  UNWIND $carriers + [document IN documents | document.handled.carrier] AS id
  @find(npc, NPC, $scope, id)
  MATCH (npc)<-[:KILLED]-(death)
  RETURN [id, death.place] ORDER BY death.at DESC, death.id
} AS bodies
