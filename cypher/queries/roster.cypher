// The display name of every person and place.
// :param scope => 1
// :columns people: list[list[str]], places: list[list[str]]
RETURN COLLECT { @each(npc, NPC) RETURN [npc.id, npc.name] } AS people,
       COLLECT { @each(place, POI) RETURN [place.id, place.name] } AS places
