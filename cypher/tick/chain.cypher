// Chains begin.
// :rows chains => [{scope: 1, node: 7, chain: {id: 'ada/plea/1', holder: 'ada'}}]
UNWIND $chains AS row
WITH row, @world(row.scope) AS w
@find(npc, NPC, w.scope, row.chain.holder)
CREATE (npc)-[:BEGAN]->(chain:Chain)
SET chain = row.chain, chain.kgsim_scope = w.scope, chain.world = w.name, chain.at = w.now,
    chain.action = w.action, chain.done = [], chain.due = row.chain.dues[0]
WITH *
@because(chain, row.node)
