// The calls that were made under a key, from a time until a later one and a count of actions.
// :param scope => 1
// :param since => 0
// :param at => 86400
// :param actions => 3
// :columns keyed
@each(keyed, KeyedCall) AND $since <= keyed.at <= $at AND keyed.actions <= $actions
RETURN properties(keyed) AS keyed
