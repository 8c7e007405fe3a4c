// grade(rank)
['suspects', 'knows_of', 'knows_details', 'direct'][@rank]
