"""Shares are stored as integers, so that every machine adds them up alike."""

WHOLE = 10_000
"""This is 1."""


def to_whole(share: float) -> int:
    return round(share * WHOLE)
