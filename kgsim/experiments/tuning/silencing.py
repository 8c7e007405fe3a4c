"""The fewest people whose silence stops a leak.

Every way by which the news has leaked in any candidate must lose someone. The smallest set that
cuts all those ways is played next, and either passes or shows more of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import networkx

from kgsim.authoring.models.expectations import ABOUT_CLAIM, Expectation
from kgsim.authoring.models.story import Story
from kgsim.experiments.interventions import Intervention
from kgsim.experiments.sweeps import Run
from kgsim.experiments.tuning.trials import Result, Trials
from kgsim.rules.conditions.evaluation import Answer

_Way = tuple[str, ...]
"""Those whose silence would close it, in order."""
_Ways = dict[tuple[int, int], set[_Way]]
"""By expectation and seed."""
_SOURCE, _SINK = "$source", "$sink"


class Leaks(NamedTuple):
    ways: set[_Way]
    tellings: Counter[str]
    spared: set[str]


def leaks(expected: Expectation, run: Run, answer: Answer, story: Story) -> Leaks:
    is_of_a_claim, at = expected.verb in ABOUT_CLAIM, story.judged_at(expected)
    rows = run.world.ask("queries/tellings", claim=expected.what, at=at) if is_of_a_claim else []
    by_id, ways = {row["id"]: row for row in rows}, set[_Way]()
    # To silence the very people who must not hear would be no answer.
    spared = {row["holder"] for row in rows if not row["teller"] and not row["parent"]}
    spared |= {*run.world.players, *(run.people(expected.who) if expected.who else ())}
    is_leak = expected.verb == "never_hears" or (answer.holds and len(answer.met) == 1)
    for row in (row for row in rows if is_leak and row["holder"] in answer.met):
        way, step = list[str | None](), by_id.get(row["id"])
        while step:
            way += [step["said_to"], step["teller"]]
            step = by_id.get(step["parent"] or "")
        ways.add(tuple(id for id in dict.fromkeys(reversed(way)) if id and id not in spared))
    return Leaks(ways, Counter(row["teller"] for row in rows if row["teller"]), spared)


def silence(most: int, trials: Trials, base: Intervention) -> Result:
    ways: _Ways = defaultdict(set)
    tried: set[frozenset[str]] = set()
    people: frozenset[str] | None = frozenset()
    results: list[Result] = []
    while people is not None and (trials.may_go_on or not results):
        tried.add(people)
        results.append(result := trials.play(replace(base, silence=sorted(people)), leaks))
        if not result.shortfall:
            return result
        for miss in result.misses:
            ways[miss.expectation, miss.seed] |= miss.gathered.ways
        people = next((cut for cut in _cuts(ways, result, most) if cut not in tried), None)
    # No cut will do, or the fault is no leak, so the busiest tellers are tried for the best effect.
    best = min(results, key=lambda played: played.shortfall)
    return trials.grow(best, most - len(best.change.silence), _busiest, leaks)


def _busiest(result: Result) -> Iterator[Intervention]:
    found = [miss.gathered for miss in result.misses]
    spared = {*result.change.silence}.union(*(leak.spared for leak in found))
    on_ways = Counter(id for leak in found for id in {id for way in leak.ways for id in way})
    tellings = sum((leak.tellings for leak in found), Counter[str]())
    for id in sorted(tellings.keys() - spared, key=lambda id: (-on_ways[id], -tellings[id], id)):
        yield replace(result.change, silence=sorted([*result.change.silence, id]))


def _cuts(ways: _Ways, result: Result, most: int) -> Iterator[frozenset[str]]:
    """The smallest first. Among equals, those from a cut through all the ways joined together."""
    everyone = Counter(id for routes in ways.values() for way in routes for id in way)
    preferred = _joined_cut({way for routes in ways.values() for way in routes if way})
    in_order = sorted(
        ((key, way) for key, routes in ways.items() for way in routes), key=lambda p: (len(p[1]), p)
    )

    def extend(
        chosen: frozenset[str], room: int, lost: frozenset[tuple[int, int]]
    ) -> Iterator[frozenset[str]]:
        open_ways = (
            pair for pair in in_order if pair[0] not in lost and chosen.isdisjoint(pair[1])
        )
        key, way = next(open_ways, (None, ()))
        if key is None:
            yield chosen
            return
        for id in (
            sorted(way, key=lambda id: (id not in preferred, -everyone[id], id)) if room else ()
        ):
            yield from extend(chosen | {id}, room - 1, lost)
        if sum(other[0] == key[0] for other in lost) < result.spare(key[0]):
            yield from extend(chosen, room, lost | {key})

    for size in range(1, most + 1):
        yield from extend(frozenset(), size, frozenset())


def _joined_cut(ways: set[_Way]) -> set[str]:
    graph = networkx.DiGraph(
        [edge for way in sorted(ways) for edge in pairwise((_SOURCE, *way, _SINK))]
    )
    return set(networkx.minimum_node_cut(graph, _SOURCE, _SINK)) if ways else set()
