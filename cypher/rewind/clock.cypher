// How many actions had been done by a past time, and when the world's journal begins.
// :param scope => 1
// :param at => 86400
// :columns actions journal_from
@find_world(world, kgsim_scope, $scope)
RETURN COUNT { MATCH (world)-[:LOGGED]->(action) WHERE action.at <= $at } AS actions,
       world.journal_from AS journal_from
