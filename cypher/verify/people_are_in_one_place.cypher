// Nobody is in two places, and nobody with a schedule is nowhere.
@each(npc, NPC)
WITH npc, COUNT { (npc)-[:AT]->() } AS places
WHERE places > 1 OR (places = 0 AND EXISTS { (npc)-[:SCHEDULED]->() })
RETURN npc.id AS id
