"""Ways into the API for programs that are not written in Python."""
