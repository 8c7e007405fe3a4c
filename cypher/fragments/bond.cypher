// bond(tie, shift, basis, closeness, since)
// Give a tie another basis. The shift that has just been made keeps what it was before.
SET @shift += CASE WHEN @shift.was_basis IS NULL
                   THEN {was_basis: @tie.basis, was_closeness: @tie.closeness, was_since: @tie.since} ELSE {} END
SET @tie.basis = @basis, @tie.closeness = @closeness, @tie.since = @since
