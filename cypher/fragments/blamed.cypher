// blamed(w, claim, belief, basis, held, position)
// Whom the holder blames for what a slot says, or null.
CASE WHEN w.rules.benefit_of_doubt = 0 OR basis.grade <> 'suspects'
     THEN @named(claim, belief, held, @position) END
