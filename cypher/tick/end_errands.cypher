// Reports have been made, or given up.
// :rows errands => [{scope: 1, id: 'ada/theft', outcome: 'made'}]
// :columns scope: int, was: list[Row]
UNWIND $errands AS row
WITH row, @world(row.scope) AS w
@find(errand, Errand, w.scope, row.id)
WITH *, errand {label: 'Errand', .id, .outcome, .until} AS was
SET errand.outcome = row.outcome, errand.until = w.now
RETURN w.scope AS scope, collect(was) AS was
