// errands(scope)
// Each report that someone has yet to make.
// :gives errand
MATCH (errand:Errand) USING INDEX SEEK errand:Errand(kgsim_scope, outcome)
WHERE errand.kgsim_scope = @scope AND errand.outcome = 'under_way'
