// What stood between a claim and a listener, in conversations with someone who held it.
// `now` is the last moment whose changes had been made by then.
// :param scope => 1
// :param npc => 'ada'
// :param claim => 'theft'
// :param rules => {}
// :param talks => [{at: 1800, now: 1799}]
// :columns at teller place trust stage confidence is_trusted is_named is_guilty is_sworn is_covered
//   is_shunned has_expired room_for told_instead
UNWIND range(0, size($talks) - 1) AS turn
WITH turn, $talks[turn] AS talk
WITH turn, talk, talk {.now, .salts, is_past: true, breakpoints: [], rules: $rules} AS w
MATCH (teller:NPC {kgsim_scope: $scope, id: talk.teller})
MATCH (holder:NPC {kgsim_scope: $scope, id: $npc})
MATCH (belief:Belief {kgsim_scope: $scope, holder: talk.teller, claim: $claim})
USING INDEX belief:Belief(kgsim_scope, holder, claim)
WITH *, @most(w.now, belief.since) AS known_at
@recall(known_at)
@stance(teller, holder)
RETURN talk.at AS at, talk.teller AS teller, talk.place AS place, axes.trust AS trust,
       state.stage AS stage, state.confidence AS confidence,
       claim.sensitivity IN @shareable(axes.trust) AS is_trusted,
       @names(claim, held.values, 'npc', holder.id) AS is_named,
       coalesce(held.values[claim.culprit] = teller.id, false) AS is_guilty,
       $claim IN coalesce(teller.never_reveals, []) AS is_sworn,
       EXISTS { (belief)-[:COVERED_BY]->(cover) WHERE cover.claim <> $claim } AS is_covered,
       any(pair IN [[teller, holder], [holder, teller]] WHERE any(npc IN [pair[0]] WHERE EXISTS {
         MATCH (npc)-[:RESENTS]->(grudge)
         WHERE grudge.against = pair[1].id AND grudge.at <= w.now
           AND (grudge.sore_until > talk.at OR grudge.sore_until = grudge.until = talk.at)
       })) AS is_shunned,
       @fresh_until(claim, history[-1].at) < talk.at AS has_expired,
       @items(teller, holder) AS room_for,
       COLLECT {
         MATCH (teller)<-[:TOLD_BY]-(told {at: talk.at, holder: $npc, source: 'told'})
         WHERE coalesce(told.action, 0) = talk.action
         MATCH (told)-[:SUPPORTS]->()-[:VERSION_OF]->(other)
         RETURN other.id ORDER BY other.id
       } AS told_instead
ORDER BY turn
