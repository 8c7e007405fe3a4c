// All that an NPC's goals and chains depend on, at the time w.now. It is all their own.
// :rows asks => [{scope: 1, npc: 'ada', targets: ['you']}]
// :columns id: str, place: str | None, asleep: bool, dead: bool, grudges: list[Row], concerns: list[Row],
//   outlook: dict[str, int], pursued: list[list[str]], chains: list[Row], stances: list[Row]
UNWIND range(0, size($asks) - 1) AS turn
WITH turn, $asks[turn] AS ask, @world($asks[turn].scope) AS w
@find(npc, NPC, w.scope, ask.npc)
WITH *, [(npc)-[:AT]->(place) | place][0] AS place, COLLECT {
  MATCH (npc)-[:RESENTS]->(grudge) WHERE grudge.at <= w.now AND coalesce(grudge.until > w.now, true)
  RETURN grudge {
    .against, .victim, .claim, node: @key(grudge), sore: grudge.sore_until > w.now,
    severity: @faded(grudge.severity, w.now - grudge.at, w.rules.grudge_half_life)
  }
} AS grudges, COLLECT {
  MATCH (npc)-[edge:CONCERNED_BY]->(basis) WHERE NOT edge.kind IN ['alert', 'menace']
  MATCH (basis)<-[:RESTS_ON|WEIGHED]-(belief)
  WITH edge, basis, belief {.rehearsed_at, .confidence, .fading} AS stand
  WHERE w.now <= stand.rehearsed_at OR w.rules.min_confidence
        <= @faded(stand.confidence, @memory_time(stand, w.now - stand.rehearsed_at),
                  w.rules.confidence_half_life)
  WITH basis, properties(edge) AS concern
  WHERE concern.at <= w.now AND coalesce(concern.until > w.now, true)
    AND coalesce(concern.dropped_at > w.now, true)
  RETURN concern {.kind, .subject, .by, .amount, .claim, .at, node: @key(basis)}
} AS concerns
RETURN npc.id AS id, place.id AS place, npc.asleep AS asleep,
       coalesce(npc.died_at <= w.now, false) AS dead, grudges, concerns, @outlook(npc) AS outlook,
       [(npc)-[:PURSUED]->(goal) WHERE goal.at <= w.now | [goal.verb, goal.target, goal.cause]]
         AS pursued,
       [(npc)-[:BEGAN]->(chain) WHERE chain.at <= w.now
         | chain {.id, .kind, .target, .cause, .claim, .at, .verbs, .dues, .done, node: @key(chain)}]
         AS chains,
       COLLECT {
         UNWIND ask.targets + [grudge IN grudges WHERE grudge.sore | grudge.against]
                + [seen IN concerns WHERE seen.kind = 'violence' | seen.by] AS target
         WITH DISTINCT target
         OPTIONAL @find(other, NPC, w.scope, target)
         @stance(w, npc, other)
         WITH *, @bond_before(tie, undone) AS bond
         RETURN {
           toward: other.id, axes: axes, met: met, place: [(other)-[:AT]->(there) | there.id][0],
           basis: bond.basis, closeness: bond.closeness,
           ledger: [owed IN ledger
                     | owed {.id, .kind, .debtor, .magnitude, .claim, node: @key(owed)}],
           last: [last IN [@last_stance(w, npc, other.id)]
                   | last {.id, .breakpoint, .was, .cause, node: @key(last)}][0]
         }
       } AS stances
ORDER BY turn
