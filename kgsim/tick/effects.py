"""Effects are actions, which the tick leaves for whoever drives it to carry out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kgsim.authoring.models.effects import Effect, Effects
from kgsim.fetching.tally import Tally
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.rules.conditions.circumstances import Names


class DueEffect(NamedTuple):
    effect: Effect
    cause: str
    """Such as "the line 'confess'"."""
    names: Names
    place: str | None


CarryOut = Callable[[StoredWorld, Transaction, list[DueEffect]], Tally]


def due(effects: Effects, cause: str, names: Names, place: str | None) -> Iterator[DueEffect]:
    return (DueEffect(effects[number], cause, names, place) for number in sorted(effects))
