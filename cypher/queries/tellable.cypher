// What a speaker would pass on for each of their beliefs, and whether they would if asked.
// :param scope => 1
// :param teller => 'ada'
// :param holder => 'you'
// :columns item would_tell
@worlds()
@find(teller, NPC, $scope, $teller)
@find(holder, NPC, $scope, $holder)
WITH *, @trust(teller, holder) AS trust, teller.covers IS NOT NULL AS covers,
     @shuns(w, teller, holder) AS shuns
MATCH (teller)-[:BELIEVES]->(own)
WITH *, @memory_time(own, w.now - own.rehearsed_at) AS silence
@professed(w, own, covers, holder)
WITH *, @item(w, own, basis, held, claim) AS plain
RETURN plain {.*, heard: stand.heard, grade: stand.grade, suspected: stand.suspected} AS item,
       coalesce(NOT (shuns OR is_mum) AND @would_answer(w, teller, holder, own, basis, held, claim, trust, silence),
                false) AS would_tell
