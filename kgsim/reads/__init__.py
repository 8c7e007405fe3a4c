"""Reads that the tick and the questions share."""
