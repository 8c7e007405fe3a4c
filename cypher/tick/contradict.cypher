// Two pieces of someone's evidence that cannot both be true open a contradiction, unless one like it is open,
// or these two have had one before.
// :rows clashes => [{scope: 1, holder: 'ada', kind: 'version', sides: [{evidence: 7, claim: 8, position: 0,
//   value: 'ben'}, {evidence: 9, claim: 8, position: 0, value: 'cole'}]}]
// :param report => true
// :columns scope: int, opened: int, reported: list[Row], checks: list[StanceCheck]
UNWIND $clashes AS clash
WITH @world(clash.scope) AS w, clash.holder AS holder, clash.kind AS kind, clash.subject AS subject, COLLECT {
  UNWIND clash.sides AS side
  @find_by_key(evidence, side.evidence)
  @find_by_key(claim, side.claim)
  // Against an alibi, a confession is as good as having seen it.
  WITH *, @first_hand(evidence) OR (clash.kind = 'alibi' AND evidence.confessed IS NOT NULL) AS first_hand
  WITH *, [first_hand, @authority(evidence.source), -evidence.at, -coalesce(evidence.action, 0), evidence.id] AS rank
  // The `key` is the same for accounts that come to the same thing.
  RETURN claim {
    .id, .doer, evidence, first_hand, rank, position: side.position, slot: claim.slots[side.position],
    key: [CASE WHEN claim.lasts = 0 THEN claim.subject ELSE claim.id END, coalesce(side.value, '')]
  } ORDER BY rank
} AS sides
WITH w, holder, kind, sides, sides[0].evidence AS doubted, coalesce(subject, sides[0].id) AS subject
WITH *, @regarded(w, [(doubted)-[:TOLD_BY]->(informant) | informant][0], doubted.seemed) AS teller
// Something overheard, or offered as a guess, is held against nobody. Nor would a culprit show that
// they know better.
WITH *, sides[1].first_hand AND NOT sides[0].first_hand AND doubted.source = 'told' AND teller IS NOT NULL
        AND NOT (kind = 'version' AND coalesce(sides[0].doer = holder, false))
        AND NOT coalesce(sides[0].slot, '') IN coalesce(doubted.guessed, []) AS blames
WITH *, CASE WHEN blames THEN [teller.id] + sides[0].key + sides[1].key
             WHEN sides[0].key < sides[1].key THEN sides[0].key + sides[1].key
             ELSE sides[1].key + sides[0].key END AS key
ORDER BY w.scope, holder, doubted.at, doubted.id, sides[1].rank DESC
CALL (w, holder, kind, subject, sides, doubted, teller, blames, key) {
  WITH sides[1].evidence AS against WHERE NOT EXISTS {
    MATCH (same:Contradiction) USING INDEX SEEK same:Contradiction(kgsim_scope, holder, open_until)
    WHERE same.kgsim_scope = w.scope AND same.holder = holder AND same.open_until >= w.now
      AND same.key = key
  } AND NOT EXISTS { (doubted)<-[:DOUBTS]-()-[:AGAINST]->(against) }
  @find(npc, NPC, w.scope, holder)
  WITH against, npc, blames AND NOT EXISTS {
    MATCH (doubted)<-[:RESTS_ON|WEIGHED]-(misled)
    MATCH (misled)-[:RESTS_ON|WEIGHED]->()<-[:DOUBTS]-()-[:BLAMES]->(teller)
  } AS is_first_offence
  CREATE (npc)-[:NOTICED]->(found:Contradiction {
    kgsim_scope: w.scope, world: w.name, id: doubted.id + '/' + against.id, key: key,
    name: kind + ' contradiction', holder: holder, kind: kind, position: sides[0].position,
    subject: subject, claims: [sides[0].id, sides[1].id],
    at: w.now, action: w.action, open_until: w.now + w.rules.contradiction_lasts
  })
  CREATE (doubted)<-[:DOUBTS]-(found)-[:AGAINST]->(against)
  FOREACH (_ IN CASE WHEN blames THEN [1] ELSE [] END | CREATE (found)-[:BLAMES]->(teller))
  WITH npc, found, is_first_offence
  CALL (w, npc, teller, found, is_first_offence) {
    WITH {trust: -w.rules.contradiction_trust} AS change WHERE is_first_offence
    @shift(w, npc, teller, change, found, 'contradiction/' + found.id)
  }
  RETURN found
}
RETURN w.scope AS scope, count(found) AS opened,
       collect(CASE WHEN $report THEN @contradiction(found, w.now) END) AS reported,
       collect(CASE WHEN blames
                    THEN @stance_check(w, holder, teller.id, found, 'contradiction/' + found.id) END) AS checks
