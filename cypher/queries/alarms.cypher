// :param {scope: 1, at: 86400}
RETURN @alarms($scope, $at) AS alarms
