"""Whether a condition holds, from what has been read of the graph, and which part fails."""
