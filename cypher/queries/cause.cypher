// From an event that an NPC brought about, through its goal and belief, to the event behind it all.
// With an `edge`, it starts from a grudge or a change of breakpoint.
// :param scope => 1
// :param event => 'accuse/ada/t4'
// :param edge => null
// :columns text: str, at: int, reasons: list[Row], claim: Row | None, truth: list[str] | None,
//   matter: Row | None, chain: list[Row], origin: str | None, holder: str | None, ratings: list[Row]
CALL () {
  @find(deed, Event, $scope, $event) WHERE $edge IS NULL
  RETURN deed
  UNION ALL
  @find(npc, NPC, $scope, split($event, '/')[0])
  MATCH (npc)-[how:RESENTS|TOOK]->(deed) WHERE type(how) = $edge AND deed.id = $event AND deed.text IS NOT NULL
  RETURN deed
}
MATCH reasons = (deed)-[:BECAUSE*0..]->(root) WHERE NOT EXISTS { (root)-[:BECAUSE]->() }
WITH deed, reasons, coalesce([(root)-[:DOUBTS]->(doubted) | doubted][0], root) AS basis
MATCH path = (basis)-[:DERIVED_FROM*0..]->(origin) WHERE NOT EXISTS { (origin)-[:DERIVED_FROM]->() }
WITH *, [(basis)-[:SUPPORTS]->()-[:VERSION_OF]->(claim) | claim][0] AS claim
RETURN deed.text AS text, deed.at AS at,
       [reason IN nodes(reasons)[1..] WHERE labels(reason) <> ['Evidence'] | reason {
         .id, .text, .name, .holder, .verb, .target, .scapegoat, .against, .severity, .breakpoint, .toward, .reason, .notes,
         at: coalesce(reason.at, reason.made_at), label: labels(reason)[0]
       }] AS reasons,
       @wording(claim) AS claim,
       @truth(claim) AS truth,
       [(claim)-[:ABOUT]->(began) | began {.text, .at, is_untrue: claim.untrue IS NOT NULL}][0] AS matter,
       [link IN reverse(nodes(path)[..-1]) | @link(link)] AS chain,
       CASE WHEN labels(origin) = ['Event'] THEN origin.id END AS origin, basis.holder AS holder,
       reduce(so_far = [], belief IN [(basis)<-[:RESTS_ON|WEIGHED]-(its_belief) | its_belief]
              | @ratings(belief, deed.at)) AS ratings
