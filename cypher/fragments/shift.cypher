// shift(npc, other, change, cause, id)
// Move the axes of a tie, which is made if need be, and record by how much and why.
MERGE (@npc)-[tie:TRUSTS]->(@other)
ON CREATE SET tie.trust = 0, tie.fear = 0, tie.greed = 30, tie.loyalty = 50
CREATE (shifted:Shift {
  kgsim_scope: w.scope, world: w.name, id: @id, name: @npc.name + ' toward ' + @other.name,
  holder: @npc.id, toward: @other.id, at: w.now, action: w.action,
  trust: @clamp(tie.trust + coalesce(@change.trust, 0), -100, 100) - tie.trust
})-[:BECAUSE]->(@cause)
SET tie.trust = tie.trust + shifted.trust
