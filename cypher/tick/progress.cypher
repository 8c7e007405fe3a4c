// Each of these chains moves on by a step.
// :rows chains => [{scope: 1, id: 'ada/plea/1'}]
// :columns scope: int, was: list[Row]
UNWIND $chains AS row
WITH row, @world(row.scope) AS w
@find(chain, Chain, w.scope, row.id)
WITH *, chain {label: 'Chain', .id, .due, .done} AS was
SET chain.due = chain.dues[size(chain.done) + 1], chain.done = chain.done + w.now
RETURN w.scope AS scope, collect(was) AS was
