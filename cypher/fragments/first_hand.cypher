// first_hand(evidence)
(@evidence.source IN ['witnessed', 'document', 'discovered'] OR coalesce(@evidence.grade = 'direct', false))
