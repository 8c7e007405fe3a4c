"""Whether the parts of a world agree with each other."""
