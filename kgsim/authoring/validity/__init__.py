"""Whether the parts of a world agree with each other. A fault here is an error."""
