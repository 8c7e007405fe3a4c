"""Experiments: forks, replays, and stories run over many seeds."""
