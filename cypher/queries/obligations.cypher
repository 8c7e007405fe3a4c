// The ledger as it stood at a time, oldest first.
// :param scope => 1
// :param at => 86400
// :columns id kind debtor creditor magnitude description made_at resolved_at outcome claim
@each(owed, Obligation) AND owed.made_at <= $at
WITH owed, coalesce(owed.resolved_at <= $at, false) AS is_resolved
RETURN owed.id AS id, owed.kind AS kind, owed.debtor AS debtor, owed.creditor AS creditor,
       owed.magnitude AS magnitude, owed.text AS description, owed.made_at AS made_at,
       CASE WHEN is_resolved THEN owed.resolved_at END AS resolved_at,
       CASE WHEN is_resolved THEN owed.outcome END AS outcome, owed.claim AS claim
ORDER BY made_at, id
