"""The clock, ids, draws, errors and other small things that every layer uses."""
