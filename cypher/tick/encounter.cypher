// All that decides what one person can say to another just now.
// :param pairs => [{scope: 1, speaker: 'ada', listener: 'you', claims: ['mill.debt']}]
// :world now rules scope
// :rules confidence_half_life dormant_after forgotten_below gist_half_life
// :columns place trust asleep rattled kept dead traits tags access said speaker_holds
//   listener_holds claims
UNWIND range(0, size($pairs) - 1) AS turn
WITH turn, $pairs[turn] AS pair, @world($pairs[turn].scope) AS w
@find(speaker, NPC, w.scope, pair.speaker)
@find(listener, NPC, w.scope, pair.listener)
WITH *, [(speaker)-[:AT]->(place) | place][0] AS place
RETURN place.id AS place, @trust(speaker, listener) AS trust, speaker.asleep AS asleep,
       speaker.rattled IS NOT NULL AS rattled, coalesce(speaker.never_reveals, []) AS kept,
       speaker.died_at IS NOT NULL AS dead, coalesce(speaker.traits, []) AS traits,
       coalesce(speaker.tags, []) + coalesce(place.tags, []) + speaker.mood AS tags,
       coalesce(listener.access, []) AS access,
       [(speaker)-[said:SAID]->(line) | said {.at, .to, line: line.id}] AS said,
       @claims_held(w, speaker, pair.claims) AS speaker_holds,
       @claims_held(w, listener, pair.claims) AS listener_holds,
       COLLECT {
         UNWIND pair.claims AS id
         @find(claim, Claim, w.scope, id)
         MATCH (claim)<-[:VERSION_OF]-(truth {id: id})
         RETURN claim {.id, .kind, .slots, .slot_types, truth: truth.values}
       } AS claims
ORDER BY turn
