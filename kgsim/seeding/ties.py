"""Work out each directed tie from all the ways in which content can state one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.people import Axes, Tie
from kgsim.core import draws

Pair = tuple[str, str]
AXES = ("trust", "fear", "greed", "loyalty")
_FACTION, _GROUP, _EMPLOYER, _HOUSEHOLD, _MUTUAL, _OWN = range(6)
_CLOSEST_FIRST = ("kin", "employer", "faction", "acquaintance")


class Bond(NamedTuple):
    """A tie with nothing left to defaults."""

    trust: int
    fear: int
    greed: int
    loyalty: int
    basis: str
    closeness: float


def ties(content: Content) -> dict[Pair, Bond]:
    """The most specific statement wins: by its kind, then the smaller circle, then more trust."""
    best: dict[Pair, tuple[tuple[float, ...], Tie]] = {}
    bases: dict[Pair, set[str]] = defaultdict(set)
    for kind, size, pairs, tie in _statements(content):
        numbers = (getattr(tie, key) for key in (*AXES, "closeness"))
        rank = (kind, -size, *(-101 if number is None else number for number in numbers))
        for pair in pairs:
            if tie.basis:
                bases[pair].add(tie.basis)
            if pair not in best or rank > best[pair][0]:
                best[pair] = (rank, tie)
    plain = Axes()
    return {
        pair: _bond(content, content.npcs[pair[0]].outlook or plain, tie, bases.get(pair, set()))
        for pair, (_, tie) in sorted(best.items())
    }


def _bond(content: Content, outlook: Axes, tie: Tie, bases: set[str]) -> Bond:
    trust, fear, greed, loyalty = (
        getattr(outlook if getattr(tie, axis) is None else tie, axis) for axis in AXES
    )
    basis = min(bases, key=_CLOSEST_FIRST.index, default="acquaintance")
    is_enmity = basis == "acquaintance" and trust < 0
    usual = 0 if is_enmity else max(getattr(content.rules, f"{basis}_closeness"), trust / 100)
    closeness = usual if tie.closeness is None else tie.closeness
    return Bond(trust, fear, greed, loyalty, basis, closeness)


def no_closer_than(basis: str) -> list[str]:
    return [*_CLOSEST_FIRST[_CLOSEST_FIRST.index(basis) :], "opinion"]


def _statements(content: Content) -> Iterator[tuple[int, int, list[Pair], Tie]]:
    circles = [
        (kind, group.members, Tie(trust=group.trust, basis="kin" if kind == _HOUSEHOLD else None))
        for kind, groups in (
            (_GROUP, content.groups),
            (_HOUSEHOLD, content.households),
        )
        for group in groups.values()
        if group.trust is not None
    ]
    for kind, members, tie in (*circles, *((_MUTUAL, tie.between, tie) for tie in content.ties)):
        people = content.people(members)
        yield kind, len(people), list(permutations(people, 2)), tie
    for id, faction in content.factions.items():
        people = content.people([id])
        pairs = _comrades(id, people, content.rules.faction_ties)
        yield _FACTION, len(people), pairs, Tie(trust=faction.trust, basis="faction")
    at_work = Tie(trust=content.rules.employer_trust, basis="employer")
    for id, npc in content.npcs.items():
        if npc.employer:
            yield _EMPLOYER, 2, [(id, npc.employer), (npc.employer, id)], at_work
        for target, tie in npc.trusts.items():
            others = [target] if target in content.npcs else content.people([target])
            size = 0 if target in content.npcs else len(others)
            yield _OWN, size, [(id, other) for other in others if other != id], tie


def _comrades(faction: str, people: list[str], most: int) -> list[Pair]:
    """Members stand in a ring, in a drawn order, and each knows the nearest few."""
    if len(people) <= most + 1:
        return list(permutations(people, 2))
    ring = sorted(people, key=lambda id: (draws.key("faction", faction, id), id))
    steps = [step for reach in range(1, most // 2 + 1) for step in (reach, -reach)]
    return [(id, ring[(n + step) % len(ring)]) for n, id in enumerate(ring) for step in steps]
