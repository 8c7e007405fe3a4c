"""Read a world as it stood at a past tick, from what it has stored. No rule is run again."""
