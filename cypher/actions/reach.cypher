// What one person holds that could open a place or a document to them.
// :param scope => 1
// :param who => 'you'
// :param place => 'cellar'
// :columns access needs examined knows_the_way
@find(npc, NPC, $scope, $who)
OPTIONAL @find(place, POI, $scope, $place)
RETURN coalesce(npc.access, []) AS access, coalesce(place.access, []) AS needs,
       [(npc)-[:EXAMINED]->(document) | document.id] AS examined,
       place.hidden IS NULL OR EXISTS {
         @find_belief(known, $scope, $who, 'poi.' + $place)
       } AS knows_the_way
