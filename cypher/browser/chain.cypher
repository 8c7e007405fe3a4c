// How one person came by their version of a claim, and what each teller said.
MATCH (:NPC {world: $world, id: $npc})-[:BELIEVES]->(:Belief {claim: $claim})-[:RESTS_ON]->(last)
MATCH chain = (last)-[:DERIVED_FROM*0..]->(first:Evidence)
WHERE EXISTS { (first)-[:DERIVED_FROM]->(:Event) }
RETURN [step IN reverse(nodes(chain)) | step.name] AS story, chain,
       [step IN nodes(chain) | [change = (step)-[:SUPPORTS]->(:Variant)
                                WHERE step.changed IS NOT NULL OR step = first | change]] AS changes
