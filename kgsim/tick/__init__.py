"""Advance worlds, by running the statements in `cypher/tick/` in order."""
