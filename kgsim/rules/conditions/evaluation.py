"""The one evaluator. It tries the tests in turn, on every way of binding names that is left."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from kgsim.authoring.models.conditions import SIGN, Condition
from kgsim.authoring.models.mentions import Mention, rewrite
from kgsim.authoring.models.values import Section
from kgsim.authoring.snapshot import as_typed
from kgsim.core.wording import filled
from kgsim.rules.conditions.beliefs import belief_tests
from kgsim.rules.conditions.circumstances import Circumstances, Names, UnreadError
from kgsim.rules.conditions.simple import Test, simple_tests

_S = TypeVar("_S", bound=Section)


class Answer(NamedTuple):
    names: Names
    failures: list[tuple[str, str]]
    """Each is a reason, and a sentence for the writer. With none, the condition holds."""

    def words(self, display: Mapping[str, str]) -> dict[str, str]:
        """For the gaps in a text."""
        return {key.removeprefix(SIGN): display.get(id, id) for key, id in self.names.items()}


def evaluate(condition: Condition, names: Names, place: str | None, world: Circumstances) -> Answer:
    """It means nothing while `world` has anything `wanted`."""
    ways, failures = _ways(condition, names, place, world)
    return Answer(min(ways, key=lambda way: sorted(way.items())), failures)


def bound(section: _S, answer: Answer, display: dict[str, str]) -> _S:
    """With each `$name` given its value."""

    def swap(mention: Mention) -> str:
        if mention.sort == "prose":
            return filled(mention.id, answer.words(display))
        return answer.names.get(mention.id, mention.id)

    return rewrite(section, swap) or section


def _ways(
    condition: Condition, names: Names, place: str | None, world: Circumstances
) -> tuple[list[Names], list[tuple[str, str]]]:
    """A test that fails leaves the ways as they were, so that the rest can still be explained."""
    ways, failures = [names], []
    waiting = sorted(_tests(condition, place, world), key=lambda test: test.rank)
    while test := next((t for t in waiting if _is_ready(t, ways)), None):
        waiting.remove(test)
        try:
            found = [test.run(way) for way in ways]
        except UnreadError:
            found = [""]
        if left := [way for own in found if not isinstance(own, str) for way in own]:
            ways = list({tuple(sorted(way.items())): way for way in left}.values())
        else:
            failures.append((test.reason, str(found[0])))
    if waiting and not failures:
        unbound = min(name for test in waiting for name in test.needs if name.startswith(SIGN))
        failures.append(("unbound", f"Nothing has given '{unbound}' a value."))
    return ways, failures


def _is_ready(test: Test, ways: list[Names]) -> bool:
    return all(id in way for id in test.needs if id.startswith(SIGN) for way in ways)


def _tests(condition: Condition, place: str | None, world: Circumstances) -> Iterator[Test]:
    def either(names: Names) -> list[Names] | str:
        tried = [_ways(part, names, place, world) for part in condition.any]
        reasons = " ".join(sorted(text for _, failures in tried for _, text in failures))
        ways = [way for own, failures in tried if not failures for way in own]
        return ways or f"None of the choices holds. {reasons}"

    def neither(names: Names) -> list[Names] | str:
        excluded = condition.not_ or condition
        if _ways(excluded, names, place, world)[1]:
            return [names]
        return f"What it rules out is so: {as_typed(excluded)}."

    yield from simple_tests(condition, place, world)
    yield from belief_tests(condition, world)
    for part in condition.all:
        yield from _tests(part, place, world)
    if condition.any:
        yield Test("any", (), either, rank=1)
    if condition.not_:
        yield Test("not", (), neither, rank=3)
