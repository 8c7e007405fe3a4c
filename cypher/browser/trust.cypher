// A table of whom one person trusts and distrusts, and who trusts them. Distrust comes first.
// It returns no node, since Browser would draw an arrow that says TRUSTS for distrust too.
MATCH (:NPC {world: $world, id: $npc})-[tie:TRUSTS]-()
RETURN startNode(tie).name AS who,
       CASE WHEN tie.trust < 0 THEN 'DISTRUSTS' WHEN tie.trust > 0 THEN 'trusts' ELSE 'has no opinion of' END AS feels,
       endNode(tie).name AS whom, abs(tie.trust) AS `out of 100`
ORDER BY tie.trust >= 0, `out of 100` DESC, who, whom
