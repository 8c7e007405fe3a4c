// grade_rank(grade)
CASE @grade WHEN 'suspects' THEN 0 WHEN 'knows_of' THEN 1 WHEN 'knows_details' THEN 2 ELSE 3 END
