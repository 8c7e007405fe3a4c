// key(node)
// Names a node for a later statement. A key is never stored, or sorted by.
// `id` is deprecated, but stays in Cypher 5, and `elementId` makes a tick about a tenth slower.
id(@node)
