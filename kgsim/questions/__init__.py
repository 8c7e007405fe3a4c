"""Questions about a world, at the present or at any past time."""
