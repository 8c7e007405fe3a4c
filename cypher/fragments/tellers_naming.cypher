// tellers_naming(position, value, accounts)
// How many distinct tellers have given this value for a slot.
size(reduce(tellers = [], given IN @accounts |
  CASE WHEN given.values[@position] = @value AND NOT given.teller IN tellers + ''
       THEN tellers + given.teller ELSE tellers END))
