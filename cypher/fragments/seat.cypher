// seat(w, npc, place)
// The drawn order of a room, in which neighbours are paired.
@draw(@npc.key, @place.key, w.salts.seat)
