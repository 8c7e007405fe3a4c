// The action that was asked for under a key, if any was.
// :param scope => 1
// :param id => 'action/quest-7'
// :columns text: str, requests: list[str], result: str
@find(keyed, KeyedCall, $scope, $id)
RETURN keyed.text AS text, keyed.requests AS requests, keyed.result AS result
