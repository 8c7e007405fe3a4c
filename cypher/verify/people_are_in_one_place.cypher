// Nobody is in two places, and nobody with a schedule is nowhere unless dormant.
// :param scope => 1
// :columns id: str
@each(npc, NPC)
WITH npc, COUNT { (npc)-[:AT]->() } AS places
WHERE places > 1 OR (places = 0 AND coalesce(npc.tier, '') <> 'dormant' AND EXISTS { (npc)-[:SCHEDULED]->() })
RETURN npc.id AS id
