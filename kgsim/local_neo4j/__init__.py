"""Fetch, start and stop a private Neo4j server. Knows nothing of the simulation."""
