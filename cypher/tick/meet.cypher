// Who talks to whom. Each room is put in a drawn order and neighbours are paired, so the work
// grows with the people in it, and not with the pairs that they could form.
// :param worlds => [{scope: 1, silence: 0.84, salts: {seat: [1, 2], talk: [3, 4]}}]
UNWIND range(0, size($worlds) - 1) AS world
WITH world, $worlds[world] AS w
MATCH (place:POI) USING INDEX place:POI(kgsim_scope, number)
WHERE place.kgsim_scope = w.scope AND place.number IS NOT NULL
@room(place)
UNWIND range(0, size(room) - 2, 2) AS seat
WITH world, w, place, room, players, seat, room[seat] AS one, room[seat + 1] AS other
WHERE @talks(one, other)
RETURN collect({
  world: world, place: place.id, one: one.id, other: other.id,
  bystanders: @bystanders(room, one, other)
}) AS conversations
