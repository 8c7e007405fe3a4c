// What players had done by a time.
// :param scope => 1
// :param at => 86400
// :columns number: int, at: int, verb: str, arguments: str, text: str, cause: str | None
@each(action, Action) AND action.at <= $at
RETURN action.number AS number, action.at AS at, action.verb AS verb, action.arguments AS arguments,
       action.text AS text, action.cause AS cause
ORDER BY number
