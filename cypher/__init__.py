"""Every Cypher statement, one per file. `kgsim.graph.statements` loads them."""
