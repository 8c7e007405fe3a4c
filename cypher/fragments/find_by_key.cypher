// find_by_key(node, key)
// :gives @node
MATCH (@node) WHERE id(@node) = @key
