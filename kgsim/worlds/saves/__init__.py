"""Saves: a whole world in one file, and back."""
