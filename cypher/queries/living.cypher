// :param {scope: 1, at: 86400}
@each(npc, NPC) AND (npc.died_at IS NULL OR npc.died_at > $at)
RETURN npc.id AS id
