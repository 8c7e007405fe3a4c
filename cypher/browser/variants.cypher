// The truth, ringed by its witnesses, and changes to it. The Table tab lists all that are held.
MATCH (:Claim {world: $world, id: $claim})<-[:VERSION_OF]-(truth {id: $claim})
MATCH line = (truth)<-[:MUTATED_FROM*0..]-(variant)
WITH truth, variant, line, COUNT { (variant)<-[:SUPPORTS]-()<-[:RESTS_ON]-() } AS holders
ORDER BY holders DESC, variant.at, variant.id LIMIT 200
// A circle shows about 14 letters, and nothing after a long first word.
WITH truth, collect({variant: variant, holders: holders}) AS versions,
     collect([step IN nodes(line)[1..] | {variant: step, caption: left(step.name,
       CASE WHEN size(split(step.name, ' ')[0]) > 9 THEN 8 ELSE 14 END)}]) AS lines
// Draw the most held changes, but never two that would read the same.
WITH truth, versions, reduce(drawn = [], line IN lines |
  CASE WHEN size(drawn + [new IN line WHERE NOT new IN drawn]) <= 7
        AND none(one IN line WHERE any(two IN drawn + line WHERE two <> one AND two.caption = one.caption))
       THEN drawn + [new IN line WHERE NOT new IN drawn] ELSE drawn END) AS drawn
UNWIND versions AS version
WITH truth, version.variant AS variant, version.holders AS holders,
     version.variant IN [truth] + [shown IN drawn | shown.variant] AS is_drawn
WHERE is_drawn OR holders > 0
RETURN variant.name AS version, variant.values AS details, holders,
       [line = (truth)<-[:MUTATED_FROM*0..]-(variant) WHERE is_drawn | line] AS line,
       COLLECT {
         MATCH seen = (variant)<-[:SUPPORTS]-(account)
         WHERE variant = truth AND EXISTS { (account)-[:DERIVED_FROM]->(:Event) }
         RETURN seen ORDER BY account.at, account.id LIMIT 5
       } AS witnesses
ORDER BY variant <> truth, holders DESC, variant.id
