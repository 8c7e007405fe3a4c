"""What a program calls: `Database`, `World` and the functions that need no database."""
