"""Whole numbers that a caller gives as arguments."""

from numbers import Integral

from kgsim.core.errors import InputError

_LARGEST = 2**63 - 1


def counted(given: object, what: str, least: int = 0, most: int = _LARGEST) -> int:
    if (
        isinstance(given, bool)
        or not isinstance(given, Integral)
        or not least <= int(given) <= most
    ):
        raise InputError(f"{what} must be a whole number from {least} to {most:,}.")
    return int(given)


def seed_count(given: object) -> int:
    return counted(given, "The number of seeds", 1, 10**6)
