"""`kgsim play`: a text game on any world, which shows only what the player could know."""
