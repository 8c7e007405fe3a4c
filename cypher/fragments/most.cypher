// most(a, b)
CASE WHEN @a > @b THEN @a ELSE @b END
