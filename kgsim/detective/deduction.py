"""Who can have done it, given statements of which some may be false.

Suppose that a suspect did it. Their own word is then worthless, and some other sources may have to
be wrong as well. How many is that suspect's `doubt`, and those with the least are left. The true
culprit's is at most the number of sources that are wrong. So when all but one have a doubt of two
or more, no single liar or false clue can have led to the wrong name.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import TypeVar

from kgsim.detective.evidence import (
    OPPORTUNITY,
    THE_THREE,
    Brief,
    Fact,
    Having,
    Hour,
    Naming,
    Placing,
    Scene,
    Source,
    Statement,
    Unmasking,
)

_F = TypeVar("_F", bound=Fact)
Sources = frozenset[Source]
Support = dict[Fact, Sources]
Objection = tuple[Fact, ...]
"""Facts that cannot all be true."""
_FIRM = 2


@dataclass(frozen=True)
class Theory:
    """That one suspect did it."""

    support: Support
    objections: list[Objection]
    wrong: Sources
    """The fewest sources that must be wrong, beside the suspect."""

    @property
    def doubt(self) -> int:
        return weight(self.wrong)


@dataclass(frozen=True)
class Deduction:
    left: tuple[str, ...]
    """The suspects who are not ruled out."""
    is_firm: bool
    """One is left, and would be the culprit even if any one source were wrong."""
    theories: dict[str, Theory]
    at_the_scene: dict[str, Placing]
    """Those who are put there at the hour."""
    own_alibis: list[Placing]
    """Where people say that they were, which counts for nothing."""
    not_there: tuple[str, ...] = ()
    """Those who are ruled out only because the one who is left was there."""

    @property
    def culprit(self) -> str | None:
        return self.left[0] if len(self.left) == 1 else None


def deduce(brief: Brief, statements: Sequence[Statement]) -> Deduction:
    """Weak statements, and then who was at the scene, only choose among those who are left."""
    statements = sorted(statements, key=lambda one: (one.is_weak, one.source, repr(one.fact)))
    usable = _usable(statements)
    theories = _theories(brief, [one for one in usable if not one.is_weak])
    left = _least_doubted(theories, brief.suspects)
    others = (theory for who, theory in theories.items() if who not in left)
    is_firm = len(left) == 1 and all(theory.doubt >= _FIRM for theory in others)
    if len(left) > 1:
        theories |= {who: _theory(brief, _without_rival_hints(usable), who) for who in left}
        left = _least_doubted(theories, left)
    there = {one.who: one for one, _ in _placings(brief, _support(usable), at_the_scene=True)}
    claims = {one.fact for one in statements if one.is_own_alibi}
    alibis = [one for one, _ in _placings(brief, _support(statements), False) if one in claims]
    present = [who for who in left if who in there]
    # Where the innocent may have had the opportunity, it tells nobody apart.
    if len(present) == 1 and not brief.takes_all_three:
        rest = tuple(who for who in left if who not in present)
        if all(there[present[0]] in theories[who].support for who in rest):
            return Deduction((*present,), is_firm, theories, there, alibis, rest)
    return Deduction(left, is_firm, theories, there, alibis)


def weight(sources: Iterable[Source]) -> int:
    """What the detective saw needs no second source."""
    return sum(_FIRM if source.kind == "eyes" else 1 for source in sources)


def _usable(statements: Sequence[Statement]) -> list[Statement]:
    """Anyone can be confronted in turn, and the innocent too lie about where they were."""
    kept = [one for one in statements if not (one.is_confession or one.is_own_alibi)]
    false_company = {
        (claim.source, claim.fact.place, claim.fact.starts)
        for claim, other in product((one for one in statements if one.is_own_alibi), kept)
        if not other.is_weak and other.source != claim.source
        if isinstance(claim.fact, Placing) and _belies(other.fact, claim.fact)
    }
    # Nobody can vouch for another from a place where they were not.
    return [
        one
        for one in kept
        if not isinstance(one.fact, Placing)
        or (one.source, one.fact.place, one.fact.starts) not in false_company
    ]


def _without_rival_hints(statements: list[Statement]) -> list[Statement]:
    """If things suggest different names, someone has been planting them."""
    hints = [
        one
        for one in statements
        if one.is_weak and one.source.kind == "thing" and isinstance(one.fact, Naming)
    ]
    is_agreed = len({one.fact for one in hints}) <= 1
    return [one for one in statements if is_agreed or one not in hints]


def _belies(fact: Fact, claim: Placing) -> bool:
    if not (isinstance(fact, Placing) and fact.who == claim.who and fact.place != claim.place):
        return False
    return fact.covers(claim.starts) or claim.covers(fact.starts)


def _support(statements: Sequence[Statement]) -> Support:
    """Weak statements of one fact may all have one origin, so only one counts, as a last resort."""
    support: Support = {}
    for one in statements:  # of which the weak come last
        if not (one.is_weak and one.fact in support):
            support[one.fact] = support.get(one.fact, frozenset()) | {one.source}
    return support


def _theories(brief: Brief, statements: Sequence[Statement]) -> dict[str, Theory]:
    return {who: _theory(brief, statements, who) for who in brief.suspects}


def _least_doubted(theories: Mapping[str, Theory], among: Sequence[str]) -> tuple[str, ...]:
    least = min(theories[who].doubt for who in among)
    return tuple(who for who in among if theories[who].doubt == least)


def _theory(brief: Brief, statements: Sequence[Statement], who: str) -> Theory:
    support = _support([one for one in statements if one.source != Source("person", who)])
    objections = [*_objections(brief, support, who)]
    ways_out = [
        [support[fact] for fact in facts] for facts in (*objections, *_clashes(brief, support))
    ]
    return Theory(support, objections, _fewest_wrong(ways_out))


def _objections(brief: Brief, support: Support, who: str) -> Iterator[Objection]:
    """Each way in which the evidence says that it was not this suspect."""
    others = [other for other in brief.suspects if other != who]
    for placing, facts in _placings(brief, support, at_the_scene=False):
        if placing.who == who:
            yield facts
    yield from ((lack,) for lack in _all(Having, support) if lack.who == who and not lack.has)
    yield from ((naming,) for naming in _all(Naming, support) if naming.who in others)
    for mask in _all(Unmasking, support):
        if mask.who in others and Naming(mask.persona) in support:
            yield Naming(mask.persona), mask
    for other in others if brief.takes_all_three else ():
        chances = [facts for one, facts in _placings(brief, support, True) if one.who == other]
        the_rest = [Having(other, what) for what in THE_THREE if what != OPPORTUNITY]
        for chance in (*chances, (Having(other, OPPORTUNITY),)):
            if all(fact in support for fact in (*the_rest, *chance)):
                yield *the_rest, *chance


def _clashes(brief: Brief, support: Support) -> Iterator[Objection]:
    """What cannot all be true, whoever did it."""
    yield from combinations(_all(Hour, support), 2)
    yield from combinations(_all(Scene, support), 2)
    there, elsewhere = (_placings(brief, support, at_the_scene) for at_the_scene in (True, False))
    for (one, facts), (other, more) in product(there, elsewhere):
        if one.who == other.who and one.who in brief.suspects and facts[1:] == more[1:]:
            yield *facts, other


def _placings(
    brief: Brief, support: Support, at_the_scene: bool
) -> Iterator[tuple[Placing, Objection]]:
    """Where people were at the time. Each comes with all the facts that it rests on."""
    scenes = [Scene(brief.place)] if brief.place else _all(Scene, support)
    hours = [Hour(brief.hour)] if brief.hour is not None else _all(Hour, support)
    for placing, scene, hour in product(_all(Placing, support), scenes, hours):
        if placing.covers(hour.at) and (placing.place == scene.place) == at_the_scene:
            yield placing, tuple(fact for fact in (placing, scene, hour) if fact in support)


def _all(form: type[_F], support: Support) -> list[_F]:
    return [fact for fact in support if isinstance(fact, form)]


def _fewest_wrong(ways_out: list[list[Sources]]) -> Sources:
    """The lightest set of sources that holds one entry of each list."""
    open_sets, seen = [Sources()], set[Sources]()
    while True:
        wrong = min(open_sets, key=weight)
        open_sets.remove(wrong)
        unmet = [ways for ways in ways_out if not any(way <= wrong for way in ways)]
        if not unmet:
            return wrong
        wider = [wrong | way for way in min(unmet, key=len)]
        open_sets += [one for one in dict.fromkeys(wider) if one not in seen]
        seen.update(wider)
