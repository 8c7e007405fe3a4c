// Every belief rests on one piece of evidence, and all of its evidence leads to its event or a lie.
// :param scope => 1
// :columns id: str
@beliefs_of($scope)
WITH belief
WHERE COUNT { (belief)-[:RESTS_ON]->() } <> 1
   OR NOT EXISTS { (holder)-[:BELIEVES]->(belief) WHERE holder.id = belief.holder }
   OR EXISTS {
     MATCH (belief)-[:RESTS_ON|WEIGHED]->(evidence)
     WHERE COUNT {
       MATCH (evidence)-[:DERIVED_FROM*0..]->(origin)-[:DERIVED_FROM]->(event)
       WHERE labels(event) = ['Event'] AND (event.id = belief.claim OR origin.source = 'lie')
     } <> 1
   }
RETURN belief.id AS id
