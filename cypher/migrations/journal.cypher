// What these entries of the journal hold.
// :param keys => [7]
// :columns key: Key, earlier: str
UNWIND $keys AS key
@find_by_key(entry, key)
RETURN key, entry.earlier AS earlier
