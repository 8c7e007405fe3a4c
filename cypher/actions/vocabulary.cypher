// The kinds of claim and the groups that an injected event may use, and what has its id already.
// :param {scope: 1, id: 'theft'}
RETURN COLLECT {
         MATCH (kind:ClaimKind) WHERE kind.kgsim_scope = $scope AND kind.id IS NOT NULL
         RETURN kind {.id, .definition}
       } AS kinds,
       COLLECT {
         MATCH (group:Group) WHERE group.kgsim_scope = $scope AND group.id IS NOT NULL
         RETURN group {.id, .name, members: [(group)<-[:MEMBER_OF]-(npc) | npc.id]}
       } AS groups,
       COLLECT { MATCH (event:Event {kgsim_scope: $scope, id: $id}) RETURN event.fingerprint }[0]
         AS fingerprint,
       COLLECT { MATCH (plan:Plan {kgsim_scope: $scope, id: $id}) RETURN plan.at }[0] AS planned_at,
       EXISTS { (:Trigger {kgsim_scope: $scope, id: $id}) } AS waits
