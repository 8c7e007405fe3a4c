"""Worlds in Neo4j: the model, the connection, and the statements that it runs."""
