// For a search in each of several worlds: where everyone is, what the player holds, and who could tell them more.
// :param asks => [{scope: 1, player: 'you', claims: ['theft']}]
// :columns scope: int, people: list[Row], held: list[list[Any]], claims: list[Row], closed: list[Row]
UNWIND $asks AS ask
@find(player, NPC, ask.scope, ask.player)
RETURN ask.scope AS scope, COLLECT {
  MATCH (npc:NPC {kgsim_scope: ask.scope}) USING INDEX SEEK npc:NPC (kgsim_scope, id) WHERE npc.id IS NOT NULL
  RETURN npc {.id, .died_at, .asleep, .tier, place: [(npc)-[:AT]->(place) | place.id][0]}
} AS people, COLLECT {
  MATCH (player)-[:BELIEVES]->(belief)-[:RESTS_ON]->()-[:SUPPORTS]->(variant)-[:VERSION_OF]->(claim)
  RETURN [belief.claim, variant.values + coalesce(claim.topics, [])]
} AS held, COLLECT {
  UNWIND ask.claims AS id
  @find(claim, Claim, ask.scope, id)
  RETURN claim {.id, .slots, .sensitivity, truth: [(claim)<-[:VERSION_OF]-(truth {id: id}) | truth.values][0], holders: COLLECT {
    MATCH (claim)<-[:VERSION_OF]-(variant)<-[:SUPPORTS]-()<-[:RESTS_ON]-()<-[:BELIEVES]-(holder)
    WHERE holder <> player
    RETURN {id: holder.id, trust: @trust(holder, player), topics: variant.values + coalesce(claim.topics, [])} AS found
    ORDER BY found.trust DESC, found.id
  }}
} AS claims, COLLECT {
  MATCH (verdict:Verdict {kgsim_scope: ask.scope}) USING INDEX SEEK verdict:Verdict (kgsim_scope, id)
  WHERE verdict.id IS NOT NULL AND verdict.closes
  RETURN verdict {.case, .holder, .at}
} AS closed
