"""The rules that Python decides, as pure functions of what has been read."""
