// mark_fears()
// Mark everyone in the world $scope who fears, or has feared, anyone.
CALL () {
  @each(npc, NPC) AND EXISTS {
    MATCH (npc)-[edge:TRUSTS|SHIFTED]->() WHERE edge.fear <> 0
  }
  SET npc.fears = true
}
