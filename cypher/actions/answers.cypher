// What someone would say when asked about a person, a place or a claim. Even a dormant story
// comes out, and what the asker has not yet had from them comes first.
// It also gives what they would keep back, last of all.
// :param scope => 1
// :param teller => 'ada'
// :param holder => 'you'
// :param type => 'npc'
// :param topic => 'cole'
// :param most => 3
// :columns item is_mum would_tell
@worlds()
@find(teller, NPC, $scope, $teller)
@find(holder, NPC, $scope, $holder)
WITH *, @trust(teller, holder) AS trust, teller.covers IS NOT NULL AS covers,
     @shuns(w, teller, holder) AS shuns
MATCH (teller)-[:BELIEVES]->(own)
WITH *, @memory_time(own, w.now - own.rehearsed_at) AS silence
@professed(w, own, covers, holder)
WITH * WHERE $topic IN coalesce(claim.topics, []) OR CASE $type
  WHEN 'claim' THEN $topic IN [own.claim, claim.id] ELSE @names(claim, held.values, $type, $topic) END
WITH *, @item(w, own, basis, held, claim) AS plain
RETURN plain {.*, heard: stand.heard, grade: stand.grade, suspected: stand.suspected} AS item, is_mum,
       coalesce(NOT (shuns OR is_mum) AND @would_answer(w, teller, holder, own, basis, held, claim, trust, silence),
                false) AS would_tell
ORDER BY would_tell DESC, holder.id IN own.discussed, coalesce(claim.stale_at < w.now, false),
         claim.minor IS NOT NULL, CASE WHEN stand.heard IS NULL THEN basis.at ELSE parent.at END + claim.salience DESC, own.claim
LIMIT $most
