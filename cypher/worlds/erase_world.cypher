// Last of all, so that a removal that is cut short can be taken up again.
// :param scope => 1
// :columns erased: int
@find_world(world, kgsim_scope, $scope)
DETACH DELETE world
RETURN count(*) AS erased
