// named(claim, belief, held, position)
// Whom the holder is sure that a slot names, or null.
CASE WHEN NOT @claim.slots[@position] IN coalesce(@belief.suspected, [])
     THEN nullIf(@held.values[@position], 'unknown') END
