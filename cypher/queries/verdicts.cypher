// The verdicts on each of these cases, in order.
// :param scope => 1
// :param cases => ['who-did-it']
// :columns id verdicts
UNWIND $cases AS id
RETURN id, @verdicts($scope, id) AS verdicts
