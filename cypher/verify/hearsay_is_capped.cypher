// Nothing that was only heard has a first-hand grade, or more confidence than the cap.
// :param scope => 1
// :param rules => {}
// :columns id: str
@beliefs_of($scope)
MATCH (belief)-[:RESTS_ON]->(basis)
WHERE coalesce(basis.standing, basis.source) IN ['told', 'overheard']
  AND NOT (0 <= belief.confidence <= $rules.hearsay_cap AND @grade_rank(basis.grade) <= CASE
             WHEN EXISTS { (belief)-[:RESTS_ON|WEIGHED]->(said) WHERE said.line IS NOT NULL }
             THEN 2 ELSE 1 END)
RETURN belief.id AS id
