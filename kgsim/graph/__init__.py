"""Worlds in Neo4j: the model, the connection, and making and removing them."""
