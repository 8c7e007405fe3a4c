// What each turn since a moment overwrote, the earliest first. It can keep to those that amended content.
// :param scope => 1
// :param at => 86400
// :param actions => 0
// :param only_amendments => false
// :columns at: int, earlier: str
@dated(entry, Journal, $at, 9223372036854775807)
  AND @is_later(entry) AND (entry.amends OR NOT $only_amendments)
RETURN entry.at AS at, entry.earlier AS earlier ORDER BY at, coalesce(entry.action, 0)
