// Who comes across whom, where it can matter, and who has come to a place for the first time.
// `since` is the time of the last tick. Each row is a person or a place, with all who notice it.
// `exists` says whether there is such a claim yet.
// :columns scope: int, claim: str, subject: str | None, place: str, observers: list[str], exists: bool
@worlds()
WITH w, w.scope AS scope
CALL (w) {
  CALL (w) {
    MATCH (subject:NPC) USING INDEX SEEK subject:NPC(kgsim_scope, watched)
    WHERE subject.kgsim_scope = w.scope AND subject.watched = true
    RETURN subject, null AS stated
    UNION ALL
    MATCH (stated:Claim) USING INDEX SEEK stated:Claim(kgsim_scope, watch_until)
    WHERE stated.kgsim_scope = w.scope AND stated.watch_until > w.now
    WITH stated, {starts: w.now, daily: false} AS present WHERE @begins_within(stated, present)
    @find(subject, NPC, w.scope, stated.subject)
    RETURN subject, stated
  }
  WITH subject, stated, {starts: w.since, daily: false} AS earlier WHERE subject.died_at IS NULL
  MATCH (subject)-[:AT]->(place)<-[:AT]-(observer)
  WHERE observer <> subject AND NOT observer.asleep AND observer.died_at IS NULL
  WITH *, @most(subject.arrived_at, observer.arrived_at) > w.since AS have_just_met
  WHERE CASE WHEN stated IS NULL THEN have_just_met ELSE EXISTS {
    @find_belief(told, w.scope, observer.id, stated.id)
    WHERE have_just_met OR NOT @begins_within(stated, earlier)
       OR EXISTS { MATCH (told)-[:RESTS_ON]->(basis) WHERE basis.at > w.since }
  } END
  RETURN observer, place, subject.id AS subject,
         'sighting/' + subject.id + '/' + place.id + '/' + toString(w.now) AS claim
  UNION
  UNWIND w.players AS id
  @find(observer, NPC, w.scope, id)
  MATCH (observer)-[:AT]->(place)
  WHERE observer.arrived_at > w.since AND NOT observer.asleep AND observer.died_at IS NULL
  RETURN observer, place, null AS subject, 'poi.' + place.id AS claim
}
WITH * WHERE NOT EXISTS {
  @find_belief(known, w.scope, observer.id, claim)
  MATCH (known)-[:RESTS_ON]->({grade: 'direct'})
}
WITH scope, w, claim, subject, place, observer ORDER BY observer.id
WITH scope, claim, subject, place.id AS place, collect(observer.id) AS observers
RETURN scope, claim, subject, place, observers,
       EXISTS { @find(the_claim, Claim, scope, claim) } AS exists
ORDER BY scope, claim
