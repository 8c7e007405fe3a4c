"""Find what is wrong with a source, and what is legal but dead. Needs no database."""
