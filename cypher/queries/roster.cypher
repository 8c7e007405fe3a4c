// The display name of every person and place.
// :param scope => 1
// :columns people places
RETURN COLLECT { @each(npc, NPC) RETURN [npc.id, npc.name] } AS people,
       COLLECT { @each(place, POI) RETURN [place.id, place.name] } AS places
