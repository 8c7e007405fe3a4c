// The size of a world at a time.
// :param scope => 1
// :param at => 86400
// :param absent => []
// :columns people: int, dead: int, places: int, claims: int, beliefs: int, actions: int
RETURN COUNT { @each(npc, NPC) } - size($absent) AS people,
       COUNT { @each(npc, NPC) AND npc.died_at <= $at AND NOT npc.id IN $absent } AS dead,
       COUNT { @each(place, POI) AND coalesce(place.added_at <= $at, true) } AS places,
       COUNT { @each(claim, Claim) AND claim.minor IS NULL
               MATCH (claim)-[:ABOUT]->(event) WHERE event.at <= $at } AS claims,
       COUNT { @beliefs_of($scope) AND belief.since <= $at } AS beliefs,
       COUNT { @each(action, Action) AND action.at <= $at } AS actions
