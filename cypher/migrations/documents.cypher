// The `examine` actions of format 1, which do not say what was read, and all that each player has examined.
// :param scope => 1
// :columns key: Key, text: str, arguments: str, documents: list[Row]
@each(action, Action) AND action.verb = 'examine' AND action.readings IS NULL
RETURN @key(action) AS key, action.text AS text, action.arguments AS arguments, COLLECT {
  @each(player, NPC) AND player.player
  MATCH (player)-[:EXAMINED]->(document)
  RETURN document {.id, .name, .definition, player: player.id} AS found ORDER BY document.id
} AS documents
