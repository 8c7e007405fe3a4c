// clamp(value, lowest, highest)
CASE WHEN @value < @lowest THEN @lowest WHEN @value > @highest THEN @highest ELSE @value END
