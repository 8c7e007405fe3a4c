// named(position)
// Whom the holder is sure that a slot names, or null. Follows beliefs_to_judge().
CASE WHEN NOT claim.slots[@position] IN coalesce(belief.suspected, [])
     THEN nullIf(held.values[@position], 'unknown') END
