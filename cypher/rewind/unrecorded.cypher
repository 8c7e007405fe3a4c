// The bookkeeping of a time before the journal began: as the history shows it, or else afresh.
// :param scope => 1
// :world now rules salts scope tick_length
// :rules act_chance news_lasts
// :draws ponder
// :columns was
@worlds()
CALL (w) {
  @beliefs_of($scope) AND belief.since <= w.now
  WITH belief, [(belief)-[:RESTS_ON|WEIGHED]->(evidence) | evidence]
               + [(belief)-[:COVERED_BY]->(cover) | cover] AS own
  WITH belief, own, COLLECT {
    UNWIND own AS evidence
    MATCH (evidence)<-[:DERIVED_FROM]-(telling {source: 'told'})
    RETURN telling {.at, .holder, rehearses: evidence.source <> 'lie'}
  } AS tellings
  WHERE any(change IN own + tellings WHERE change.at > w.now) OR belief.promoted IS NOT NULL
  @find(claim, Claim, $scope, belief.claim)
  WITH belief, claim, [evidence IN own WHERE evidence.at <= w.now] AS own,
       [telling IN tellings WHERE telling.at <= w.now] AS tellings,
       [again IN coalesce(belief.promoted, []) WHERE again <= w.now] AS promoted
  WITH *, reduce(latest = belief.since, evidence IN own |
    CASE WHEN @adopts(evidence.outcome) OR evidence.outcome = 'revived'
         THEN @most(latest, evidence.at) ELSE latest END) AS was_news_at
  RETURN {
    label: 'Belief', id: belief.id, stale_tellings: null, news_until: @fresh_until(w, claim, was_news_at),
    promoted: @or_null(promoted), rehearsed_at: reduce(latest = coalesce(promoted[-1], belief.since),
      rehearsal IN [evidence IN own WHERE NOT evidence.outcome IN ['repeated', 'lied']]
                   + [telling IN tellings WHERE telling.rehearses] | @most(latest, rehearsal.at)),
    discussed: COLLECT {
      UNWIND [telling IN tellings | telling.holder]
             + [evidence IN own | [(evidence)-[:TOLD_BY]->(teller) | teller.id][0]] AS id
      WITH DISTINCT id WHERE id IS NOT NULL RETURN id ORDER BY id
    }
  } AS was
  UNION ALL
  @each(npc, NPC)
  WITH npc, @least(npc.died_at, w.now) AS moment, coalesce(npc.died_at <= w.now, false) AS is_dead,
       nullIf(coalesce(COLLECT {
         MATCH (npc)-[later:BECAME]->() WHERE later.at > w.now RETURN later.was ORDER BY later.number
       }[0], npc.tier), 'active') AS tier
  WITH *, @whereabouts(npc, moment, moment, null) AS found, coalesce(tier = 'dormant', false) AS is_dormant
  RETURN {
    label: 'NPC', id: npc.id, tier: tier, met: null, listening: null,
    auto: CASE WHEN npc.auto IS NOT NULL THEN NOT is_dormant END,
    place: CASE WHEN NOT is_dormant THEN found.place.id END,
    asleep: NOT is_dormant AND coalesce(found.asleep, false),
    arrived_at: CASE WHEN npc.arrived_at > w.now THEN w.now - w.tick_length ELSE npc.arrived_at END,
    detours: nullIf(COUNT { MATCH (npc)-[went:WENT]->() WHERE went.at <= w.now }, 0),
    moves_at: CASE WHEN is_dead OR is_dormant THEN null
                   WHEN 'until' IN keys(found) AND coalesce(found.until > w.now, true) THEN found.until
                   ELSE w.now + 1 END,
    ponders_at: CASE WHEN NOT is_dead AND tier IS NULL THEN @ponders_at(w, npc) END,
    feelings: npc.feelings, inner: COLLECT {
      MATCH (npc)-[:FELT]->(feeling) WHERE feeling.at <= w.now
      RETURN properties(feeling) ORDER BY feeling.number DESC LIMIT 1
    }[0]
  } AS was
  UNION ALL
  @each(place, POI)
  WITH place, place.noise_at <= w.now AS is_old
  RETURN {
    label: 'POI', id: place.id,
    noise_at: CASE WHEN is_old THEN place.noise_at END, noise_by: CASE WHEN is_old THEN place.noise_by END,
    locked_until: reduce(latest = null, alarm IN @alarms($scope, w.now) |
      CASE WHEN alarm.lockdown AND alarm.place = place.id AND alarm.at <= w.now
           THEN @most(latest, alarm.until) ELSE latest END)
  } AS was
  UNION ALL
  @each(chain, Chain)
  RETURN {label: 'Chain', id: chain.id, due: chain.dues[size([at IN chain.done WHERE at <= w.now])]} AS was
  UNION ALL
  @each(trigger, Trigger)
  RETURN trigger {label: 'Trigger', .id, .due, .added_at, times: COLLECT {
    UNWIND range(1, trigger.fired) AS take
    @find(event, Event, $scope, trigger.id + CASE take WHEN 1 THEN '' ELSE '/take-' + toString(take) END)
    RETURN event.at ORDER BY take
  }} AS was
}
RETURN was
