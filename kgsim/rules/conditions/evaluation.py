"""The one evaluator. It tries the tests in turn, on every way of binding names that is left."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from kgsim.authoring.models.conditions import BELIEFS, SIGN, Among, Condition, Quorum
from kgsim.authoring.models.mentions import Mention, changed, mentions, rewrite
from kgsim.authoring.models.values import Section
from kgsim.authoring.snapshot import as_typed
from kgsim.core.wording import filled
from kgsim.rules.conditions.circumstances import Circumstances, Names, UnreadError
from kgsim.rules.conditions.looking import Look
from kgsim.rules.conditions.single_tests import Test, single_tests

_S = TypeVar("_S", bound=Section)
_Failures = list[tuple[str, str]]
_Found = list[Names] | str
"""The ways in which something holds, or why it does not."""
_RANKS = dict.fromkeys((*BELIEFS, "office", "thinks"), 0) | {"among": 1, "any": 1, "not": 3}
"""What binds names comes first, and `not` last. The rest rank 2."""


class Answer(NamedTuple):
    names: Names
    failures: _Failures
    """Each is a reason, and a sentence for the writer. With none, the condition holds."""
    people: Sequence[str] = ()
    """Those whom its last `among` counted."""
    met: Sequence[str] = ()
    """Those of them for whom it was so."""

    @property
    def holds(self) -> bool:
        return not self.failures

    @property
    def reason(self) -> str:
        return _sentences(self.failures)

    def words(self, display: Mapping[str, str]) -> dict[str, str]:
        """For the gaps in a text."""
        return {key.removeprefix(SIGN): display.get(id, id) for key, id in self.names.items()}


def evaluate(condition: Condition, names: Names, place: str | None, world: Circumstances) -> Answer:
    """It means nothing while `world` has anything `wanted`."""
    evaluation = _Evaluation(place, world)
    ways, failures = evaluation.ways(condition, names)
    first = min(ways, key=lambda way: sorted(way.items()))
    return Answer(first, failures, evaluation.people, evaluation.met)


def bound(section: _S, answer: Answer, display: dict[str, str]) -> _S:
    """With each `$name` given its value."""

    def swap(mention: Mention) -> str:
        if mention.sort == "prose":
            return filled(mention.id, answer.words(display))
        return answer.names.get(mention.id, mention.id)

    return rewrite(section, swap) or section


class _Step(NamedTuple):
    reason: str
    needs: Sequence[str]
    run: Callable[[Names], _Found]

    def is_ready(self, ways: list[Names]) -> bool:
        return all(id in way for id in self.needs if id.startswith(SIGN) for way in ways)


@dataclass
class _Evaluation:
    place: str | None
    world: Circumstances
    people: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)

    def ways(self, condition: Condition, names: Names) -> tuple[list[Names], _Failures]:
        """A test that fails leaves the ways as they were, so the rest can still be explained."""
        ways, failures = [names], []
        waiting = sorted(self._steps(condition), key=lambda step: _RANKS.get(step.reason, 2))
        while step := next((step for step in waiting if step.is_ready(ways)), None):
            waiting.remove(step)
            try:
                found = [step.run(way) for way in ways]
            except UnreadError:
                found = [""]
            if left := [way for some in found if not isinstance(some, str) for way in some]:
                ways = list({tuple(sorted(way.items())): way for way in left}.values())
            else:
                failures.append((step.reason, str(found[0])))
        if waiting and not failures:
            unbound = {id for step in waiting for id in step.needs if id.startswith(SIGN)}
            failures.append(("unbound", f"Nothing has given '{min(unbound)}' a value."))
        return ways, failures

    def _steps(self, condition: Condition, ever: bool = False) -> Iterator[_Step]:
        for test in single_tests(condition, self.world.definition.events.rules):
            yield _Step(test.reason or test.key, test.ids, partial(self._single, test, ever))
        for part in condition.all:
            yield from self._steps(part)
        if condition.ever:
            yield from self._steps(condition.ever, ever=True)
        for among in condition.among:
            named = {m.id for m in mentions(among) if m.sort in ("person", "people", "place")}
            needs = named - Condition.model_construct(among=[among]).inner_names()
            yield _Step("among", sorted(needs), partial(self._among, among))
        if condition.any:
            yield _Step("any", (), partial(self._either, condition.any))
        if condition.not_:
            yield _Step("not", (), partial(self._neither, condition.not_))

    def _single(self, test: Test, ever: bool, names: Names) -> _Found:
        ids = [names.get(id, id) for id in test.ids]
        ids[:1] = map(self.world.abilities().whose, ids[:1])  # what is so of a face is so of them
        if test.reason in BELIEFS and (test.wanted[1].quorum or self.world.people(ids) != ids):
            belief = test.wanted[1]
            each = changed(belief, **dict(Quorum()))
            return self._among(
                Among.testing(test.reason, each, ever, who=ids, **belief.quorum), names
            )
        look = Look(self.world, self.place, names, ever)
        return getattr(look, test.key)(*ids, *test.wanted) or [names]

    def _either(self, choices: list[Condition], names: Names) -> _Found:
        tried = [self.ways(choice, names) for choice in choices]
        reasons = " ".join(sorted(text for _, failures in tried for _, text in failures))
        ways = [way for some, failures in tried if not failures for way in some]
        return ways or f"None of the choices holds. {reasons}"

    def _neither(self, excluded: Condition, names: Names) -> _Found:
        if self.ways(excluded, names)[1]:
            return [names]
        if excluded.stated() == ["among"]:
            return f"What it rules out is so for {self.world.name(self.met[0])}."
        return f"What it rules out is so: {as_typed(excluded)}."

    def _among(self, among: Among, names: Names) -> _Found:
        world, who = self.world, [names.get(id, id) for id in among.who or ()]
        npcs = (id for id in world.everyone if id not in world.players)
        people = list(npcs) if among.who is None else world.people(who)
        that = among.that
        if where := among.where:
            that = Condition.model_construct(all=[where, that])  # for the names that it binds
            people = [id for id in people if not self.ways(where, names | {among.as_: id})[1]]
        tried = {id: self.ways(that, names | {among.as_: id}) for id in people}
        if world.wanted:
            raise UnreadError
        # Whoever is named must count, or a test could pass by their death.
        named = {group[0] for id in who if len(group := world.people([id])) == 1}
        unmet = [id for id in people if tried[id][1] and id not in named]
        # The dead have no vote.
        gone = set() if among.takes_one else self._gone(people if among.is_a_poll else unmet)
        self.people = [id for id in people if id not in gone]
        self.met = [id for id in self.people if not tried[id][1]]
        # Each way of binding names needs the whole share to itself.
        binds = sorted(among.binds())
        votes = Counter(
            values
            for id in self.met
            for values in {tuple(way[name] for name in binds) for way in tried[id][0]}
        )
        if enough := sorted(among.carried(votes, len(self.people))):
            return [names | dict(zip(binds, values, strict=True)) for values in enough]
        if not self.people:
            return "There is nobody to count."
        if among.is_enough(len(self.met), len(self.people)):
            return f"Too few of them agree on {' and '.join(sorted({*binds} - {*names}))}."
        count = f"It is so for {len(self.met)} of {len(self.people)}. " * (len(self.people) > 1)
        return count + _sentences(next((tried[id][1] for id in self.people if tried[id][1]), []))

    def _gone(self, people: list[str]) -> set[str]:
        rows = self.world.get_all([("people", id) for id in people])
        absent = self.world.abilities().absent
        return {id for id, row in zip(people, rows, strict=True) if row["dead"] or id in absent}


def _sentences(failures: _Failures) -> str:
    return " ".join(text for _, text in failures)
