// bystanders(w, seat, players, room, one, other)
// The keys of who overhears two people: by chance one other NPC, and every player.
CASE WHEN @lucky(@one.key, @other.key, w.salts.overhear, w.rules.overhear_chance / 10000.0)
     // The room's order is drawn already, so whoever comes next after the pair is a fair pick.
     THEN [near IN [i IN range(@seat + 2, @seat + 4) | @room[i % size(@room)].node]
           WHERE NOT near IN [@one.node, @other.node]][..1]
     ELSE [] END
+ [player IN @players WHERE NOT player IN [@one.node, @other.node]]
