"""Fetch state from the graph, in the form that the rules work on."""
