// bond_before(tie, shifts)
// The basis, closeness and `since` of a tie before the earliest of these shifts that changed them.
reduce(bond = @tie {.basis, .closeness, .since}, shift IN @shifts |
  CASE WHEN shift.was_basis IS NULL OR bond.moment < [shift.at, coalesce(shift.action, 0)] THEN bond ELSE {
    basis: shift.was_basis, closeness: shift.was_closeness, since: shift.was_since,
    moment: [shift.at, coalesce(shift.action, 0)]
  } END)
