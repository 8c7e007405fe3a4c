// How many actions had been done by a time.
// :param scope => 1
// :param at => 86400
// :columns actions: int
RETURN COUNT { @each(action, Action) AND action.at <= $at } AS actions
