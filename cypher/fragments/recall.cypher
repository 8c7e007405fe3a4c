// recall(belief, at)
// A belief as it stood at a time, read from its evidence alone. One that did not exist yet gives
// no row.
// :gives history basis held claim rehearsed_at state
CALL (*) {
  MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence) WHERE evidence.at <= @at
  WITH evidence ORDER BY evidence.number
  WITH collect(evidence) AS history
  WITH *, [evidence IN history WHERE @adopts(evidence.outcome)][-1] AS basis, COLLECT {
    UNWIND history AS evidence
    MATCH (evidence)<-[:DERIVED_FROM]-(telling) WHERE telling.at <= @at AND telling.source <> 'reasoned'
    RETURN telling.at
  } AS tellings
  MATCH (basis)-[:SUPPORTS]->(held)-[:VERSION_OF]->(claim)
  WITH *, reduce(latest = basis.at,
                 moment IN tellings + [heard IN history WHERE heard.outcome <> 'repeated' | heard.at]
                           + [again IN coalesce(belief.promoted, []) WHERE again <= @at]
                 | @most(latest, moment)) AS rehearsed_at
  WITH *, @memory_time(belief, @at - rehearsed_at) AS silence,
       [given IN history WHERE @adopts(given.outcome) AND given.standing IS NULL][-1] AS origin
  RETURN history, basis, held, claim, rehearsed_at, {
    npc: belief.holder, since: belief.since, variant: held.id, values: held.values,
    document: basis.document, stale: coalesce(claim.stale_at < @at, false),
    grade: basis.grade, source: coalesce(basis.standing, basis.source),
    told_by: [(origin)-[:TOLD_BY]->(told_it) | told_it.id][0], source_at: origin.at,
    confessor: basis.confessor, cleared: coalesce(basis.cleared, []),
    first_source: history[0].source,
    first_told_by: [first IN history[..1] | [(first)-[:TOLD_BY]->(told_it) | told_it.id][0]][0],
    confidence: @faded(history[-1].confidence, silence, $rules.confidence_half_life),
    suspected: coalesce(history[-1].suspected, []),
    stage: coalesce(@quiet(claim, basis.gist, silence, $rules),
                    CASE WHEN tellings = [] THEN 'heard' ELSE 'repeated' END)
  } AS state
}
