// or_null(list)
// An empty list is not worth a write.
nullIf(@list, [])
