// Who talks to whom. Each room is put in a drawn order and neighbours are paired, so the work
// grows with the people in it, and not with the pairs that they could form.
// :columns conversations: list[Conversation]
@worlds()
WITH w, w.scope AS scope
MATCH (place:POI) USING INDEX SEEK place:POI(kgsim_scope, number)
WHERE place.kgsim_scope = w.scope AND place.number IS NOT NULL
@room(w, place)
UNWIND range(0, size(room) - 2, 2) AS seat
WITH scope, w, place, room, players, seat, room[seat] AS one, room[seat + 1] AS other
WHERE @talks(w, one, other)
RETURN collect({
  scope: scope, place: place.id, one: one.id, other: other.id, pair: [one.node, other.node],
  bystanders: @bystanders(w, seat, players, room, one, other)
}) AS conversations
