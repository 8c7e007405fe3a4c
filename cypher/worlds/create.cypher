// Begin a world, unlisted. An unfinished one of the same name is given up.
// :param world => {kgsim_scope: 1, kgsim_draft: 'mill-lane'}
// :columns node: Key
CALL () {
  @find_world(abandoned, kgsim_draft, $world.kgsim_draft)
  SET abandoned.kgsim_draft = null, abandoned.kgsim_owner = null
}
CREATE (world:World) SET world = $world
RETURN @key(world) AS node
