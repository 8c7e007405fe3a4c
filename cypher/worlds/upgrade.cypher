// Mark a world as being of a format, and say which it was. The migrations follow in the same commit.
// :param scope => 1
// :param format => 2
// :columns was: int
@find_world(world, kgsim_scope, $scope)
@lock(world)
WITH world, world.format AS was
SET world.format = @most(was, $format)
RETURN was
