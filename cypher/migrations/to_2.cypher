// Format 1 has no journal, so note when it begins, and no mark on those who fear anyone.
// :param scope => 1
@find_world(world, kgsim_scope, $scope)
SET world.journal_from = world.time
WITH world
@each(npc, NPC) AND EXISTS { MATCH (npc)-[edge:TRUSTS|SHIFTED]->() WHERE edge.fear <> 0 }
SET npc.fears = true
