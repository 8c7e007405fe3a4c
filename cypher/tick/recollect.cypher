// Who has just heard someone named as a culprit, and was with them elsewhere at the time.
// It `is_secret` if the place is hidden, or if it was a secret that the observer was there.
// The `accused` is the `person`, or their looks.
// :rows accusations => [{scope: 1, claim: 7, accused: 'ben', person: 'ben', holders: ['ada']}]
// :columns scope: int, claim: str, subject: str, place: str, at: int, is_secret: bool, observers: list[str],
//   exists: bool
UNWIND $accusations AS a
WITH a, @world(a.scope) AS w
@find_by_key(deed, a.claim)
MATCH (deed)-[:ABOUT]->(event) WHERE w.now - event.at < w.rules.dormant_after
WITH w, a, deed, event, event.at AS at, COLLECT {
  UNWIND [a.person] + a.holders AS id
  @find(npc, NPC, w.scope, id)
  RETURN npc {.id, .player, was: @during(npc, event)} ORDER BY id <> a.person
} AS people
WITH *, people[0].was.place AS place WHERE people[0].id = a.person AND place.id <> event.place
UNWIND people[1..] AS observer
WITH *, observer.id AS id WHERE observer.was.place = place AND NOT observer.was.asleep AND id <> deed.doer
  // A player has lived through nothing before the game.
  AND NOT (observer.player AND at < w.start)
  AND NOT EXISTS {
    @stated_at(w, stated, a.accused, at)
    @find_belief(known, w.scope, id, stated.id)
    MATCH (known)-[:RESTS_ON]->(basis) WHERE @first_hand(basis)
  }
WITH DISTINCT w.scope AS scope, a.accused AS subject, place.id AS place, at, id,
     place.hidden IS NOT NULL OR @secrets_at(w, id, a.person, at) <> [] AS is_secret
WITH * ORDER BY id
WITH scope, subject, place, at, is_secret, collect(id) AS observers
WITH *, 'sighting/' + subject + '/' + place + '/' + toString(at)
        + CASE WHEN is_secret THEN '/secret' ELSE '' END AS claim
RETURN scope, claim, subject, place, at, is_secret, observers,
       EXISTS { @find(the_claim, Claim, scope, claim) } AS exists
ORDER BY scope, claim
