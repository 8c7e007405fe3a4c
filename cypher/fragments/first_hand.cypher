// first_hand(evidence)
(@evidence.source IN ['witnessed', 'document'] OR coalesce(@evidence.grade = 'direct', false))
