// Nothing that was only heard has a first-hand grade, or more confidence than the cap.
@beliefs_of($scope)
MATCH (belief)-[:RESTS_ON]->(basis)
WHERE coalesce(basis.standing, basis.source) = 'told'
  AND NOT (0 <= belief.confidence <= $rules.hearsay_cap AND @grade_rank(basis.grade) <= 1)
RETURN belief.id AS id
