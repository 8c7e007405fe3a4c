"""What a world or story file may hold. Each field is a key, documented by its docstring."""
