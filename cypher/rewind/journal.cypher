// What has been overwritten since a past time, the earliest first.
// :param scope => 1
// :param at => 86400
// :columns earlier at action
@each(entry, Journal) AND entry.at > $at
WITH entry ORDER BY entry.at, coalesce(entry.action, 0)
RETURN entry.earlier AS earlier, entry.at AS at, coalesce(entry.action, 0) AS action
