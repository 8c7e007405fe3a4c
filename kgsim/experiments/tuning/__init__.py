"""Search for a small change under which a story passes. Each candidate is played in the engine."""
