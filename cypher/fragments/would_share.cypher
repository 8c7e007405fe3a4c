// would_share()
// Whether the teller would tell the holder this, going by its own version. Follows held().
claim.sensitivity IN shareable
AND NOT (w.has_secrets AND claim.id IN coalesce(teller.never_reveals, []))
AND (claim.culprit IS NULL OR held.values[claim.culprit] <> teller.id)
AND (trust >= w.rules.named_trust OR NOT @names(claim, held.values, 'npc', holder.id))
