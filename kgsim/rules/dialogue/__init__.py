"""What an NPC says to a player. Each function decides from one read of the graph."""
