// The action that was done under a key, if any was.
// :param scope => 1
// :param key => 'quest-7'
// :columns text request result
MATCH (action:Action {kgsim_scope: $scope, key: $key}) USING INDEX SEEK action:Action(kgsim_scope, key)
RETURN action.text AS text, action.request AS request, action.result AS result
