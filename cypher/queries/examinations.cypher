// Each time that a player examined something, over a span of time.
// :param scope => 1
// :param since => 0
// :param at => 86400
// :columns at: int, action: int, arguments: str, readings: str
@dated(action, Action, $since, $at) AND action.readings IS NOT NULL
RETURN action.at AS at, action.number AS action, action.arguments AS arguments, action.readings AS readings
ORDER BY action
