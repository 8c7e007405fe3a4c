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
    variables = {scope: worlds.variables(worlds[scope]) for scope in {pair.scope for pair in pairs}}
    found = []
    for pair, row in zip(pairs, worlds.run(ENCOUNTER, pairs=asked), strict=True):
        at, people = worlds[pair.scope], (pair.speaker, pair.listener)
        setting = worlds.definition(at), at.world.seed, at.now
        obstacle = barrier(worlds.abilities(at), *people)
        found.append(Encounter(*setting, *people, row, obstacle, variables[at.scope]))
    return found
