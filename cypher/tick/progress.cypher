// Each of these chains moves on by a step.
// :param chains => [{scope: 1, id: 'ada/plea/1'}]
// :world now scope
UNWIND $chains AS row
WITH row, @world(row.scope) AS w
MATCH (chain:Chain {kgsim_scope: w.scope, id: row.id})
SET chain.due = chain.dues[size(chain.done) + 1], chain.done = chain.done + w.now
