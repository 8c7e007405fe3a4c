"""A town compiled for the engine: all that the rules need, with every id spelt out."""
