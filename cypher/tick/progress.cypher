// Each of these chains moves on by a step.
// :param chains => [{world: 0, id: 'ada/plea/1'}]
UNWIND $chains AS row
WITH row, $worlds[row.world] AS w
MATCH (chain:Chain {kgsim_scope: w.scope, id: row.id})
SET chain.due = chain.dues[size(chain.done) + 1], chain.done = chain.done + w.now
