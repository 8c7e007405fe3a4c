// The alarms that sound at a time.
// :param scope => 1
// :param at => 86400
// :columns alarms: list[Row]
RETURN @alarms($scope, $at) AS alarms
