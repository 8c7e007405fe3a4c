"""What a player or a game does to a world, between ticks."""
