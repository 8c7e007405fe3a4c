"""Read what people can say to each other, many pairs at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kgsim.graph.typed import Typed
from kgsim.reads.batch import W, Worlds
from kgsim.rules.abilities import barrier
from kgsim.rules.dialogue.encounter import Encounter, EncounterRow

ENCOUNTER = Typed("tick/encounter", EncounterRow)


class Pair(NamedTuple):
    scope: int
    speaker: str
    listener: str
    claims: Iterable[str]
    """Those that may come up."""


def encounters(worlds: Worlds[W], pairs: Sequence[Pair]) -> list[Encounter]:
    """In the order asked."""
    asked = [pair._asdict() | {"claims": sorted(set(pair.claims))} for pair in pairs]
    found = []
    for pair, row in zip(pairs, worlds.run(ENCOUNTER, pairs=asked), strict=True):
        at = worlds[pair.scope]
        people = pair.speaker, pair.listener
        obstacle = barrier(worlds.abilities(at), *people)
        found.append(
            Encounter(worlds.definition(at), at.world.seed, at.now, *people, row, obstacle)
        )
    return found
