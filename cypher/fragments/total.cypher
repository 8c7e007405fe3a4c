// total(numbers)
reduce(sum = 0, number IN @numbers | sum + coalesce(number, 0))
