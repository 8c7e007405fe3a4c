// lock(node)
// Hold a node's write lock until the transaction ends. Setting a property to the value that it
// has already would not do: Neo4j skips that write, and keeps no lock for it.
SET @node.kgsim_lock = true
REMOVE @node.kgsim_lock
