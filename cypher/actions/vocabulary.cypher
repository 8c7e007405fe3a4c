// The kinds of claim that an injected event may use, and what has its id already.
// :param scope => 1
// :param id => 'theft'
// :columns kinds: list[Row], fingerprint: str | None, planned_at: int | None, waits: bool
RETURN COLLECT {
         @each(kind, ClaimKind)
         RETURN kind {.id, .definition}
       } AS kinds,
       COLLECT { @find(event, Event, $scope, $id) RETURN event.fingerprint }[0]
         AS fingerprint,
       COLLECT { @find(plan, Plan, $scope, $id) RETURN plan.at }[0] AS planned_at,
       EXISTS { @find(the_trigger, Trigger, $scope, $id) } AS waits
