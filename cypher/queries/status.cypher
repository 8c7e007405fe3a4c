// The size of a world at a time.
// :param scope => 1
// :param at => 86400
// :columns people dead places claims beliefs actions
RETURN COUNT { @each(npc, NPC) } AS people,
       COUNT { @each(npc, NPC) AND npc.died_at <= $at } AS dead,
       COUNT { @each(place, POI) } AS places,
       COUNT { @each(claim, Claim) AND claim.minor IS NULL
               MATCH (claim)-[:ABOUT]->(event) WHERE event.at <= $at } AS claims,
       COUNT { @beliefs_of($scope) AND belief.since <= $at } AS beliefs,
       COUNT { @each(action, Action) AND action.at <= $at } AS actions
