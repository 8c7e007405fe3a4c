// What has been overwritten since a past time, the earliest first.
// :param scope => 1
// :param at => 86400
// :columns earlier
@each(entry, Journal) AND entry.at > $at
WITH entry ORDER BY entry.at, coalesce(entry.action, 0)
RETURN entry.earlier AS earlier
