// Every contradiction that anyone had noticed by a time, oldest first.
// :param scope => 1
// :param at => 86400
// :param npc => null
// :columns contradiction: Row
@each(found, Contradiction) AND found.at <= $at AND found.holder = coalesce($npc, found.holder)
RETURN @contradiction(found, $at) AS contradiction
ORDER BY found.at, coalesce(found.action, 0), found.id
