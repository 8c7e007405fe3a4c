// Who has told a claim, and how many first heard it from them, directly or down the line.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :columns npc: str, tellings: int, informed: int, reach: int
@find(claim, Claim, $scope, $claim)
MATCH (claim)<-[:VERSION_OF]-()<-[:SUPPORTS]-(evidence)
WHERE evidence.at <= $at
CALL (evidence) {
  MATCH (evidence)-[:TOLD_BY]->(teller)
  RETURN teller, CASE evidence.source WHEN 'told' THEN 1 ELSE 0 END AS told,
         CASE evidence.number WHEN 1 THEN 1 ELSE 0 END AS informed, 0 AS reached
  UNION ALL
  WITH evidence WHERE evidence.number = 1
  MATCH (evidence)-[:DERIVED_FROM*0..]->()-[:TOLD_BY]->(teller)
  RETURN DISTINCT teller, 0 AS told, 0 AS informed, 1 AS reached
}
RETURN teller.id AS npc, sum(told) AS tellings, sum(informed) AS informed, sum(reached) AS reach
ORDER BY reach DESC, tellings DESC, npc
