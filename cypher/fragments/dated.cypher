// dated(node, label, first, last)
// The nodes of one label in the world $scope that date from a span of time.
// :gives @node
MATCH (@node:@label) USING INDEX SEEK @node:@label (kgsim_scope, at)
WHERE @node.kgsim_scope = $scope AND @first <= @node.at <= @last
