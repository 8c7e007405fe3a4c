// Format 1 has no journal. This gives one for each tick up to the time `last`: as the history shows it,
// or else afresh. `stops` has the times at which each person moved.
// :param scope => 1
// :param last => 86400
// :param stops => {ada: [0]}
// :param clock => {start: 0, tick_length: 900}
// :param rules => {news_lasts: 86400}
// :columns at: int, was: Row
CALL () {
  @beliefs_of($scope) AND belief.since <= $last
  WITH belief, [(belief)-[:RESTS_ON|WEIGHED|COVERED_BY]->(evidence) | evidence] AS history
  WITH belief, history, COLLECT {
    UNWIND history AS evidence
    MATCH (evidence)<-[:DERIVED_FROM]-(telling {source: 'told'})
    RETURN telling {.at, .holder, rehearses: evidence.source <> 'lie'}
  } AS tellings
  @find(claim, Claim, $scope, belief.claim)
  UNWIND history + tellings AS change
  WITH DISTINCT belief, claim, history, tellings, @tick_end(change.at, $clock) AS at
  WITH *, {now: at - $clock.tick_length, rules: $rules} AS w WHERE belief.since <= w.now < $last
  WITH w, at, belief, claim, [evidence IN history WHERE evidence.at <= w.now] AS history,
       [telling IN tellings WHERE telling.at <= w.now] AS tellings
  WITH *, reduce(latest = belief.since, evidence IN history |
    CASE WHEN @adopts(evidence.outcome) OR evidence.outcome = 'revived'
         THEN @most(latest, evidence.at) ELSE latest END) AS was_news_at
  RETURN at, {
    label: 'Belief', id: belief.id, stale_tellings: null, news_until: @fresh_until(w, claim, was_news_at),
    rehearsed_at: reduce(latest = belief.since,
      rehearsal IN [evidence IN history WHERE NOT evidence.outcome IN ['repeated', 'lied']]
                   + [telling IN tellings WHERE telling.rehearses] | @most(latest, rehearsal.at)),
    discussed: COLLECT {
      UNWIND [telling IN tellings | telling.holder]
             + [evidence IN history | [(evidence)-[:TOLD_BY]->(teller) | teller.id][0]] AS id
      WITH DISTINCT id WHERE id IS NOT NULL RETURN id ORDER BY id
    }
  } AS was
  UNION ALL
  @each(npc, NPC) AND npc.added_at IS NULL
  UNWIND $stops[npc.id] + [$last, npc.died_at] + [(npc)-[edge:BECAME|WENT|FELT]->(next) | coalesce(edge.at, next.at)]
    AS changed_at
  WITH DISTINCT npc, @tick_end(changed_at, $clock) AS at WHERE $clock.start < at <= $last
  WITH *, at - $clock.tick_length AS now
  WITH *, @least(npc.died_at, now) AS moment, coalesce(npc.died_at <= now, false) AS is_dead,
       nullIf(coalesce(COLLECT {
         MATCH (npc)-[later:BECAME]->() WHERE later.at > now RETURN later.was ORDER BY later.number
       }[0], npc.tier), 'active') AS tier
  WITH *, @whereabouts(npc, moment, moment, null) AS found, coalesce(tier = 'dormant', false) AS is_dormant
  RETURN at, {
    label: 'NPC', id: npc.id, tier: tier, met: null, listening: null, arrived_at: $clock.start,
    auto: CASE WHEN npc.auto IS NOT NULL THEN NOT is_dormant END,
    place: CASE WHEN NOT is_dormant THEN found.place.id END,
    asleep: NOT is_dormant AND coalesce(found.asleep, false),
    detours: nullIf(COUNT { MATCH (npc)-[went:WENT]->() WHERE went.at <= now }, 0),
    moves_at: CASE WHEN is_dead OR is_dormant THEN null
                   WHEN 'until' IN keys(found) AND coalesce(found.until > now, true) THEN found.until
                   ELSE now + 1 END,
    ponders_at: CASE WHEN NOT is_dead AND tier IS NULL THEN $clock.start END,
    feelings: npc.feelings, inner: COLLECT {
      MATCH (npc)-[:FELT]->(feeling) WHERE feeling.at <= now
      RETURN properties(feeling) ORDER BY feeling.number DESC LIMIT 1
    }[0]
  } AS was
  UNION ALL
  @each(place, POI) AND $clock.start < place.noise_at <= $last
  RETURN place.noise_at AS at, {label: 'POI', id: place.id, noise_at: null, noise_by: null} AS was
  UNION ALL
  @each(locked, Alarm) AND locked.lockdown AND $clock.start < locked.at <= $last
  RETURN locked.at AS at, {label: 'POI', id: locked.place, locked_until: reduce(
    latest = null, old IN @alarms($scope, locked.at - $clock.tick_length) |
    CASE WHEN old.lockdown AND old.place = locked.place AND old.at < locked.at THEN @most(latest, old.until) ELSE latest END
  )} AS was
  UNION ALL
  @each(trigger, Trigger)
  WITH trigger, COLLECT {
    UNWIND range(1, trigger.fired) AS take
    @find(event, Event, $scope, trigger.id + CASE take WHEN 1 THEN '' ELSE '/take-' + toString(take) END)
    RETURN event.at ORDER BY take
  } AS times
  UNWIND [fired IN range(0, size(times) - 1) WHERE $clock.start < times[fired] <= $last] AS fired
  RETURN times[fired] AS at, {label: 'Trigger', id: trigger.id, fired: fired, latest: times[..fired][-1]} AS was
}
RETURN at, was
