// bystanders(w, seat, players, room, one, other)
// The ids of who overhears two people: by chance one other NPC, and every player.
CASE WHEN @lucky(@one.key, @other.key, w.salts.overhear, w.rules.overhear_chance / 10000.0)
     // The room's order is drawn already, so whoever comes next after the pair is a fair pick.
     THEN [i IN range(seat + 2, seat + 4) WHERE NOT @room[i % size(@room)] IN [@one, @other]
            | @room[i % size(@room)].id][..1]
     ELSE [] END
+ [player IN players WHERE NOT player IN [@one.id, @other.id]]
