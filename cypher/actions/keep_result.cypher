// Note an action's key, with what was asked and what came of it.
// :param scope => 1
// :param id => '1'
// :param key => 'quest-7'
// :param request => '["listen",{"player":"you","stop":false}]'
// :param result => '{}'
@find(action, Action, $scope, $id)
SET action.key = $key, action.request = $request, action.result = $result
