"""How a rumor is counted. Every command, record and page takes its figures from here."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kgsim.core.wording import is_false

Held = Counter[tuple[str, ...]]
"""How many people last took to each wording, given as its slots' values."""


class Counts(NamedTuple):
    heard: int
    versions: int
    mistaken: int


def counts(held: Held, truth: Sequence[str], untrue: bool) -> Counts:
    mistaken = sum(people for values, people in held.items() if is_false(values, truth, untrue))
    return Counts(held.total(), len(held), mistaken)


def is_counted(has_heard: bool, died_at: int | None) -> bool:
    """Whether someone is among the people whom a rumor has reached or still could."""
    return has_heard or died_at is None
