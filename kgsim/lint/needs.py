"""What can come about in a town, and what each such thing needs."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple

ANYONE = "$anyone"


class Thing(NamedTuple):
    """Something that can come about. `Requirements` has a method for each `kind`."""

    kind: str
    id: str
    who: str = ""
    test: str = ""
    """For a belief, the rest of its `BeliefTest` as JSON. For a variable, the wanted value."""


@dataclass(frozen=True)
class Need:
    parts: tuple["Thing | Need", ...]
    takes_all: bool


def all_of(*parts: Thing | Need) -> Need:
    return Need(parts, True)


def any_of(*parts: Thing | Need) -> Need:
    return Need(parts, False)


ALWAYS, NEVER = all_of(), any_of()


def only_if(is_so: object) -> Need:
    return ALWAYS if is_so else NEVER


def is_met(need: Thing | Need, things: Container[Thing]) -> bool:
    if isinstance(need, Thing):
        return need in things
    return (all if need.takes_all else any)(is_met(part, things) for part in need.parts)


def things_in(need: Thing | Need) -> Iterator[Thing]:
    if isinstance(need, Thing):
        yield need
    else:
        for part in need.parts:
            yield from things_in(part)


def lacking(need: Thing | Need, things: Container[Thing]) -> Iterator[Thing]:
    """What would bring it nearer. Nothing would, in a choice of which one branch is met."""
    if isinstance(need, Thing):
        yield from () if need in things else (need,)
    elif not _is_settled(need, things):
        for part in need.parts:
            yield from lacking(part, things)


def _is_settled(need: Need, things: Container[Thing]) -> bool:
    """A branch that is always met only says that the content cannot rule it out."""
    return not need.takes_all and any(
        any(things_in(part)) and not any(lacking(part, things)) and is_met(part, things)
        for part in need.parts
    )
