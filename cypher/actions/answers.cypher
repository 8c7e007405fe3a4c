// What someone would say when asked about a person, a place or a claim. Even a dormant story
// comes out, and what the asker has not yet had from them comes first.
// :param scope => 1
// :param teller => 'ada'
// :param holder => 'you'
// :param type => 'npc'
// :param topic => 'cole'
// :param most => 3
// :world has_reports has_secrets hushes now rules scope
// :rules confidence_half_life dormant_after forgotten_below gist_half_life min_confidence
//   named_trust private_trust public_trust secret_trust tact
// :columns item
@worlds()
@find(teller, NPC, $scope, $teller)
@find(holder, NPC, $scope, $holder) WHERE NOT @shuns(w, teller, holder)
WITH *, @trust(teller, holder) AS trust, teller.covers IS NOT NULL AS covers
MATCH (teller)-[:BELIEVES]->(own)
WITH *, @memory_time(own, w.now - own.rehearsed_at) AS silence
@held(w, own, covers)
WITH * WHERE @would_answer(w, teller, holder, own, basis, held, claim, trust, silence)
  AND ($topic IN coalesce(claim.topics, []) OR CASE $type
         WHEN 'claim' THEN $topic IN [own.claim, claim.id]
         ELSE @names(claim, held.values, $type, $topic) END)
RETURN @item(w, own, basis, held, claim) AS item
ORDER BY holder.id IN own.discussed, coalesce(claim.stale_at < w.now, false),
         claim.minor IS NOT NULL, basis.at + claim.salience DESC, own.claim
LIMIT $most
