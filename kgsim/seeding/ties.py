"""Work out each directed tie from all the ways in which content can state one."""

from collections.abc import Iterator
from itertools import permutations

from kgsim.authoring.content import Content
from kgsim.authoring.people import Tie

Pair = tuple[str, str]
_GROUP, _HOUSEHOLD, _MUTUAL, _OWN = range(4)


def ties(content: Content) -> dict[Pair, Tie]:
    """The most specific statement wins: by its kind, then the smaller circle, then more trust."""
    best: dict[Pair, tuple[tuple[int, ...], Tie]] = {}
    for kind, size, pairs, tie in _statements(content):
        rank = (kind, -size, tie.trust, tie.fear, tie.greed, tie.loyalty)
        for pair in pairs:
            if pair not in best or rank > best[pair][0]:
                best[pair] = (rank, tie)
    return {pair: tie for pair, (_, tie) in sorted(best.items())}


def _statements(content: Content) -> Iterator[tuple[int, int, list[Pair], Tie]]:
    circles = [
        (kind, group.members, Tie(trust=group.trust))
        for kind, groups in ((_GROUP, content.groups), (_HOUSEHOLD, content.households))
        for group in groups.values()
        if group.trust is not None
    ]
    for kind, members, tie in (*circles, *((_MUTUAL, tie.between, tie) for tie in content.ties)):
        people = content.people(members)
        yield kind, len(people), list(permutations(people, 2)), tie
    for id, npc in content.npcs.items():
        for target, tie in npc.trusts.items():
            others = [target] if target in content.npcs else content.people([target])
            size = 0 if target in content.npcs else len(others)
            yield _OWN, size, [(id, other) for other in others if other != id], tie
