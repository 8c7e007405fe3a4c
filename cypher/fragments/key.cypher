// key(node)
// Names a node for a later statement. A key is never stored, or sorted by.
id(@node)
