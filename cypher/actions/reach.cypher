// What one person holds that could open a place or a document to them.
// :param scope => 1
// :param who => 'you'
// :param place => 'cellar'
// :columns access needs examined knows_the_way
MATCH (npc:NPC {kgsim_scope: $scope, id: $who})
OPTIONAL MATCH (place:POI {kgsim_scope: $scope, id: $place})
RETURN coalesce(npc.access, []) AS access, coalesce(place.access, []) AS needs,
       [(npc)-[:EXAMINED]->(document) | document.id] AS examined,
       place.hidden IS NULL OR EXISTS {
         MATCH (known:Belief {kgsim_scope: $scope, holder: $who, claim: 'poi.' + $place})
         USING INDEX known:Belief(kgsim_scope, holder, claim)
       } AS knows_the_way
