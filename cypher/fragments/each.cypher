// each(node, label)
// Every node of one label in the world $scope. Naming the id lets the index serve the search.
// :gives @node
MATCH (@node:@label) USING INDEX SEEK @node:@label (kgsim_scope, id)
WHERE @node.kgsim_scope = $scope AND @node.id IS NOT NULL
