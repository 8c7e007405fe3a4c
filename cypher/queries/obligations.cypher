// The ledger as it stood at a time, oldest first.
// :param scope => 1
// :param at => 86400
// :columns id: str, kind: str, debtor: str, creditor: str, magnitude: int, description: str,
//   made_at: int, resolved_at: int | None, outcome: str | None, claim: str | None
@each(owed, Obligation) AND owed.made_at <= $at
WITH owed, coalesce(owed.resolved_at <= $at, false) AS is_resolved
RETURN owed.id AS id, owed.kind AS kind, owed.debtor AS debtor, owed.creditor AS creditor,
       owed.magnitude AS magnitude, owed.text AS description, owed.made_at AS made_at,
       CASE WHEN is_resolved THEN owed.resolved_at END AS resolved_at,
       CASE WHEN is_resolved THEN owed.outcome END AS outcome, owed.claim AS claim
ORDER BY made_at, id
