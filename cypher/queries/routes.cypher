// Every account that reached one person by way of another, from the other's last part in it.
// :param scope => 1
// :param from => 'ada'
// :param to => 'ben'
// :param claim => null
// :param at => 86400
// :columns claim: Row, hops: list[Row]
@find(npc, NPC, $scope, $to)
MATCH (npc)-[:BELIEVES]->(belief)
WHERE belief.claim = coalesce($claim, belief.claim)
MATCH (belief)-[:RESTS_ON|WEIGHED]->(arrival) WHERE arrival.at <= $at
CALL (arrival) {
  MATCH route = (arrival)-[:DERIVED_FROM*1..]->(start) WHERE start.holder = $from
  RETURN route ORDER BY length(route) LIMIT 1
}
MATCH (arrival)-[:SUPPORTS]->()-[:VERSION_OF]->(claim)
RETURN @wording(claim) AS claim, [link IN reverse(nodes(route)[..-1]) | @link(link)] AS hops
ORDER BY arrival.at, coalesce(arrival.action, 0), arrival.id
