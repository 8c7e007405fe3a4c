// Who a speaker is, whom they are with, and all that they would tell one listener if asked.
// :param scope => 1
// :param teller => 'ada'
// :param holder => 'you'
// :columns voice is_fit place axes items company
@worlds()
@find(teller, NPC, $scope, $teller)
@find(holder, NPC, $scope, $holder)
WITH *, coalesce([(teller)-[own_tie:TRUSTS]->(holder) | properties(own_tie)][0], @outlook(teller)) AS axes,
     @trust(teller, holder) AS trust, teller.covers IS NOT NULL AS covers,
     [(teller)-[:AT]->(place) | place][0] AS place
CALL (w, teller, holder, trust, covers) {
  MATCH (teller)-[:BELIEVES]->(own) WHERE NOT @shuns(w, teller, holder)
  WITH *, @memory_time(own, w.now - own.rehearsed_at) AS silence
  @professed(w, own, covers, holder)
  WITH *, CASE WHEN stand.heard IS NULL THEN basis ELSE parent END AS origin
  WHERE NOT is_mum AND @would_answer(w, teller, holder, own, basis, held, claim, trust, silence)
  RETURN collect({
    own: own.claim, claim: @wording(claim), values: held.values, minor: claim.minor IS NOT NULL,
    is_cover: parent <> origin, only_if_asked: parent.only_if_asked IS NOT NULL,
    is_told: holder.id IN own.discussed, source: origin.source, at: origin.at,
    heard: stand.heard, grade: stand.grade, suspected: stand.suspected
  }) AS items
}
RETURN teller.voice AS voice, teller.died_at IS NULL AND NOT teller.asleep AND teller.rattled IS NULL AS is_fit,
       place.id AS place, axes {.trust, .fear} AS axes, items,
       COLLECT { MATCH (place)<-[:AT]-(other) WHERE other <> teller AND other.died_at IS NULL RETURN other.id } AS company
