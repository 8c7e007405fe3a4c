// The next turns after a moment, each with the beliefs that it added to, and who moved in it.
// :param scope => 1
// :param at => 86400
// :param actions => 0
// :param most => 20
// :columns at: int, action: int | None, learned: list[str] | None, moves: Any
@dated(entry, Journal, $at, 9223372036854775807) AND @is_later(entry)
RETURN entry.at AS at, entry.action AS action, entry.learned AS learned, entry.moves AS moves
ORDER BY at, coalesce(action, 0) LIMIT $most
