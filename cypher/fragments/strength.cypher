// strength(basis)
// The authority of what a belief rests on. To know a thing at first hand is as good as to see it.
CASE WHEN @basis.grade = 'direct' THEN 3 ELSE @authority(coalesce(@basis.standing, @basis.source)) END
