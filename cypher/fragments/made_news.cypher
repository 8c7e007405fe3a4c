// made_news(evidence, claim, rules)
// Whether a past piece of evidence was news to its holder, as `revise` found at the time.
(@adopts(@evidence.outcome) OR @evidence.outcome = 'revived' OR EXISTS {
  MATCH (@evidence)<-[:WEIGHED]-()-[:RESTS_ON|WEIGHED]->(earlier)
  WHERE earlier.number < @evidence.number AND earlier.outcome <> 'repeated'
  UNWIND [earlier.at] + [(earlier)<-[:DERIVED_FROM]-(passed_on) WHERE passed_on.at < @evidence.at
                          | passed_on.at] AS rehearsal
  WITH earlier, rehearsal ORDER BY earlier.number
  WITH collect(earlier.gist)[-1] AS gist, toInteger(max(rehearsal)) AS last_rehearsal
  WHERE @quiet(@claim, gist, @evidence.at - last_rehearsal, @rules) IS NOT NULL
})
