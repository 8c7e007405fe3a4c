// side(position, evidence, claim, values, kind)
// One side of a contradiction. Its `key` is the same for accounts that come to the same thing.
// Against an alibi, a confession is as good as having seen it.
[is_first_hand IN [@first_hand(@evidence) OR (@kind = 'alibi' AND @evidence.confessed IS NOT NULL)] | {
  evidence: @evidence, claim: @claim.id, first_hand: is_first_hand, position: @position,
  slot: @claim.slots[@position],
  rank: [is_first_hand, @authority(@evidence.source), -@evidence.at,
         -coalesce(@evidence.action, 0), @evidence.id],
  key: [CASE WHEN @claim.lasts = 0 THEN @claim.subject ELSE @claim.id END,
        coalesce(@values[@position], '')]
}][0]
