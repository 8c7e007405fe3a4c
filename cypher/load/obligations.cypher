// :param {scope: 1, world: 'mill-lane', rows: [{debtor: 'ada', creditor: 'you', obligation: {...}}]}
UNWIND $rows AS row
MATCH (debtor:NPC {kgsim_scope: $scope, id: row.debtor})
MATCH (creditor:NPC {kgsim_scope: $scope, id: row.creditor})
CREATE (debtor)-[:OWES]->(obligation:Obligation)-[:OWED_TO]->(creditor)
SET obligation = row.obligation, obligation.kgsim_scope = $scope, obligation.world = $world
