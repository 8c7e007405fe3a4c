// bodies(scope, at)
// The claim of each death whose body is still there to find.
// :gives death
MATCH (death:Claim) USING INDEX SEEK death:Claim(kgsim_scope, body_until)
WHERE death.kgsim_scope = @scope AND death.body_until > @at
