// first_hand(evidence)
((@evidence.source IN ['witnessed', 'document', 'discovered'] AND @evidence.hinted IS NULL)
 OR coalesce(@evidence.grade = 'direct', false))
