// alibi_clash(holder, claim, charge, said, stated, defence, known, was_elsewhere, face)
// The two sides of a charge and an alibi that cannot both be true, or null.
CASE WHEN was_elsewhere AND holder.id <> claim.doer THEN {
  holder: holder.id, kind: 'alibi', subject: coalesce(claim.subject, stated.subject),
  sides: [@side(charge, claim, @role_of(claim, said, [stated.subject, face]), said),
          @side(defence, stated, 1, known.values)]
} END
