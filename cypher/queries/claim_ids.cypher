// Every claim that exists, and every one that is planned.
// :param scope => 1
// :columns id: str, planned_at: int | None
@each(claim, Claim) RETURN claim.id AS id, null AS planned_at
UNION ALL
@each(plan, Plan) RETURN plan.id AS id, plan.at AS planned_at
UNION ALL
@each(trigger, Trigger) AND trigger.fired = 0 AND NOT trigger.id CONTAINS '/'
RETURN trigger.id AS id, null AS planned_at
