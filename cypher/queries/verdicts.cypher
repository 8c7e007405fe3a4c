// The verdicts on each of these cases, in order.
// :param scope => 1
// :rows cases => ['who-did-it']
// :columns id: str, verdicts: list[Row]
UNWIND $cases AS id
RETURN id, @verdicts($scope, id) AS verdicts
