// made_news(evidence, claim, rules)
// Whether a past piece of evidence was news to its holder, as `revise` found at the time.
(@adopts(@evidence.outcome) OR @evidence.outcome = 'revived' OR EXISTS {
  MATCH (@evidence)<-[:WEIGHED]-(its_belief)-[:RESTS_ON|WEIGHED]->(earlier)
  WHERE earlier.number < @evidence.number AND earlier.outcome <> 'repeated'
  UNWIND [earlier.at] + [(earlier)<-[:DERIVED_FROM]-(passed_on) WHERE passed_on.at < @evidence.at
                          | passed_on.at]
         + [again IN coalesce(its_belief.promoted, []) WHERE again < @evidence.at] AS rehearsal
  WITH its_belief, earlier, rehearsal ORDER BY earlier.number
  WITH its_belief, collect(earlier.gist)[-1] AS gist, toInteger(max(rehearsal)) AS last_rehearsal
  WITH gist, @memory_time(its_belief, @evidence.at - last_rehearsal) AS unrehearsed
  WHERE @quiet(@claim, gist, unrehearsed, @rules) IS NOT NULL
})
