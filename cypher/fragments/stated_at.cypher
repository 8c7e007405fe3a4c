// stated_at(w, stated, person, at)
// Each claim of where one person is at a moment.
// :gives @stated
MATCH (@stated:Claim) USING INDEX SEEK @stated:Claim(kgsim_scope, subject, ends)
WHERE @stated.kgsim_scope = w.scope AND @stated.subject = @person AND @stated.ends >= @at
  AND @spans(@stated, @at)
