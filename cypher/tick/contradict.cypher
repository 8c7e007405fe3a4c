// New evidence settles the contradictions that it outweighs, and opens those that it makes.
// A row with an `alibi` has both sides of one already.
// :rows evidence => [{scope: 1, claim: 7, belief: 8, evidence: 9}]
// :param report => true
// :columns scope: int, was: list[Row], opened: int, reported: list[Row], checks: list[StanceCheck]
UNWIND $evidence AS e
WITH e, @world(e.scope) AS w
@find_by_key(belief, e.belief)
@find_by_key(new, e.evidence)
@find_by_key(claim, e.claim)
WITH w, belief, claim, new, e.alibi AS alibi, @said(new) AS values
ORDER BY w.scope, belief.id, new.number
CALL (w, belief, claim, new, values, alibi) {
  WITH claim WHERE alibi IS NULL
  MATCH (open:Contradiction) USING INDEX SEEK open:Contradiction(kgsim_scope, holder, open_until)
  WHERE open.kgsim_scope = w.scope AND open.holder = belief.holder AND open.open_until > w.now
    AND claim.id IN open.claims
  MATCH (open)-[:DOUBTS]->(doubted) WHERE NOT EXISTS { (open)-[:AGAINST]->(new) }
  WITH open, doubted
  // Better evidence comes from a better source, or from the same teller taking it back.
  WHERE @authority(new.source) > @authority(doubted.source)
     OR (claim.id = open.claims[0] AND values <> @said(doubted)
         AND EXISTS { (new)-[:TOLD_BY]->()<-[:TOLD_BY]-(doubted) })
  WITH *, open {label: 'Contradiction', .id, .open_until} AS was
  SET open.open_until = w.now
  CREATE (open)-[:SETTLED_BY]->(new)
  RETURN collect(was) AS settled
}
WITH w, reduce(so_far = [], some IN collect(settled) | so_far + some) AS was,
     collect([belief, claim, new, values, alibi]) AS pieces
CALL (w, pieces) {
  UNWIND pieces AS row
  WITH row[0] AS belief, row[1] AS claim, row[2] AS new, row[3] AS values, row[4] AS alibi
  CALL (w, belief, claim, new, values, alibi) {
    WITH claim WHERE alibi IS NULL
    @rivals(w, belief, claim, new, values)
    RETURN old, other, former, position, position AS old_position, claim.clash AS kind
    UNION ALL
    @find_by_key(old, alibi)
    MATCH (old)-[:SUPPORTS]->(stated)-[:VERSION_OF]->(other)
    RETURN old, other, stated.values AS former, claim.culprit AS position, 1 AS old_position, 'alibi' AS kind
  }
  WITH w, belief.holder AS holder, kind, kind = 'version' AND coalesce(claim.doer = belief.holder, false) AS is_own_deed,
       coalesce(claim.subject, other.subject) AS subject,
       @side(position, new, claim, values, kind) AS one, @side(old_position, old, other, former, kind) AS two
  WITH *, CASE WHEN one.rank < two.rank THEN [one, two] ELSE [two, one] END AS sides
  WITH w, holder, kind, is_own_deed, subject, sides, sides[0].evidence AS doubted
  WITH *, [(doubted)-[:TOLD_BY]->(teller) | teller][0] AS teller
  // Something overheard, or offered as a guess, is held against nobody. Nor would a culprit show that
  // they know better.
  WITH *, sides[1].first_hand AND NOT sides[0].first_hand AND doubted.source = 'told' AND NOT is_own_deed
          AND NOT coalesce(sides[0].slot, '') IN coalesce(doubted.guessed, []) AS blames
  WITH *, CASE WHEN blames THEN [teller.id] + sides[0].key + sides[1].key
               WHEN sides[0].key < sides[1].key THEN sides[0].key + sides[1].key
               ELSE sides[1].key + sides[0].key END AS key
  ORDER BY holder, doubted.at, doubted.id, sides[1].rank DESC
  CALL (w, holder, kind, subject, sides, doubted, teller, blames, key) {
    WITH sides[1].evidence AS against WHERE NOT EXISTS {
      MATCH (same:Contradiction) USING INDEX SEEK same:Contradiction(kgsim_scope, holder, open_until)
      WHERE same.kgsim_scope = w.scope AND same.holder = holder AND same.open_until >= w.now
        AND same.key = key
    }
    @find(npc, NPC, w.scope, holder)
    WITH against, npc, blames AND NOT EXISTS {
      MATCH (doubted)<-[:RESTS_ON|WEIGHED]-(misled)
      MATCH (misled)-[:RESTS_ON|WEIGHED]->()<-[:DOUBTS]-()-[:BLAMES]->(teller)
    } AS is_first_offence
    CREATE (npc)-[:NOTICED]->(found:Contradiction {
      kgsim_scope: w.scope, world: w.name, id: doubted.id + '/' + against.id, key: key,
      name: kind + ' contradiction', holder: holder, kind: kind, position: sides[0].position,
      subject: coalesce(subject, sides[0].claim), claims: [sides[0].claim, sides[1].claim],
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
  RETURN count(found) AS opened,
         collect(CASE WHEN $report THEN @contradiction(found, w.now) END) AS reported,
         collect(CASE WHEN blames
                      THEN @stance_check(w, holder, teller.id, found, 'contradiction/' + found.id) END) AS checks
}
RETURN w.scope AS scope, was, opened, reported, checks
