// The calls that were made under a key.
// :param scope => 1
// :columns keyed: Row
@each(keyed, KeyedCall)
RETURN properties(keyed) AS keyed
