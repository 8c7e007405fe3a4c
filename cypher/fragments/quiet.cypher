// quiet(claim, gist, elapsed, rules)
// 'forgotten', 'dormant' or null, for a story last rehearsed `elapsed` seconds ago.
CASE
  WHEN @faded(@gist, @elapsed, @rules.gist_half_life) < @rules.forgotten_below AND NOT @claim.lasting
    THEN 'forgotten'
  WHEN @elapsed >= @rules.dormant_after THEN 'dormant'
END
