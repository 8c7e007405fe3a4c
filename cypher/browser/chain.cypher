// How one person came by their version of a claim.
MATCH (npc:NPC {world: $world, id: $npc})-[:BELIEVES]->(:Belief {claim: $claim})-[:RESTS_ON]->(last)
MATCH chain = (last)-[:DERIVED_FROM*]->(:Event)
RETURN chain, [step IN nodes(chain) | [change = (step)-[:SUPPORTS]->(:Variant)
                                         WHERE step.changed IS NOT NULL | change]] AS changes
