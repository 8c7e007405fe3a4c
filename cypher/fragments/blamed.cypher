// blamed(claim, belief, basis, held, position)
// Whom the holder blames for what a slot says, or null.
CASE WHEN @basis.grade <> 'suspects' THEN @named(@claim, @belief, @held, @position) END
