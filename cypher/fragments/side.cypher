// side(position, evidence, claim, values)
// One side of a contradiction. Its `key` is the same for accounts that come to the same thing.
{
  evidence: @evidence, claim: @claim.id, first_hand: @first_hand(@evidence),
  rank: [@first_hand(@evidence), @authority(@evidence.source), -@evidence.at,
         -coalesce(@evidence.action, 0), @evidence.id],
  key: [CASE WHEN @claim.lasts = 0 THEN @claim.subject ELSE @claim.id END,
        coalesce(@values[position], '')]
}
