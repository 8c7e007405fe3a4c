"""One case in one seed's town: all that its proof may need, and when to look again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from kgsim.authoring.models.conditions import LISTENER, PLAYER, SIGN, SPEAKER, Condition
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.schedule import start_of
from kgsim.core.clock import DAY, HOUR
from kgsim.core.errors import InputError
from kgsim.lint.dead_ends import Survey
from kgsim.lint.learning import belief_key, belief_test
from kgsim.lint.needs import ANYONE, Thing, things_in
from kgsim.lint.reachability import behind, reachable
from kgsim.lint.requirements import Requirements
from kgsim.seeding.seeder import Town

_IMPOSSIBLE = Condition.model_validate({"not": {}})
_TESTS = {"event": "after", "line": "said", "saying": "said", "document": "examined"}


class Puzzle:
    def __init__(self, town: Town, case: str, until: int, without: Thing | None = None) -> None:
        self.requirements = Requirements(Survey(town))
        self.town = _taking_out(town, without) if without else town
        self.content, self.case, self.until = town.content, case, until
        self.seed = town.configuration.meta.seed
        if case not in self.content.cases:
            message = f"Seed {self.seed} does not have the case '{case}'."
            raise InputError(message, "Solving takes one that every seed has.", code="no_case")
        if len(self.requirements.players) != 1:
            raise InputError("Solving takes a world with just one player, who has 'player: true'.")
        (self.player,) = self.requirements.players
        self.goal = Thing("verdict", case)
        closed = [Thing("place", id) for id, place in self.content.places.items() if place.hidden]
        roots = [self.goal, *closed]
        self.possible = reachable(self.requirements, roots, [without] if without else [])
        self.things = [
            thing for thing in behind(self.requirements, roots) if thing in self.possible
        ]

    def parts(self, thing: Thing) -> list[Thing]:
        return [part for part in things_in(self.requirements.of(thing)) if part in self.possible]

    @cached_property
    def claims(self) -> list[str]:
        return sorted({thing.id for thing in self.things if thing.kind == "belief"})

    @cached_property
    def tests(self) -> dict[Thing, Condition]:
        """With which the engine itself says whether each thing has come about."""
        keys = ((thing, self._test(thing)) for thing in self.things)
        return {thing: Condition.model_validate(test) for thing, test in keys if test}

    def _test(self, thing: Thing) -> dict[str, object] | None:
        kind, id, who = thing.kind, thing.id, self.player if thing.who == PLAYER else thing.who
        if (who == ANYONE and kind != "saying") or id.startswith(SIGN):
            return None
        if kind in _TESTS:
            return {_TESTS[kind]: [id]}
        if kind == "belief":
            return {belief_key(thing): {who: [belief_test(thing)]}}
        if kind == "tie" and id == "breakpoint":
            return {"breakpoint": {who: thing.test.split(",")}}
        tests: dict[str, dict[str, object]] = {
            "tie": {"regards": {who: {self.player: {id: thing.test}}}},
            "shown": {"shown": {who: [id]}},
            "carries": {"carries": {who: [id]}},
            "caught": {"caught": [id]},
            "variable": {"variables": {id: thing.test}},
            "verdict": {"verdict": {id: ["proved"]}},
            "presence": {"at": {self.player: id}},
        }
        return tests.get(kind)

    def condition_of(self, thing: Thing) -> Condition:
        known = self.requirements
        if thing.kind == "saying":
            return known.script.lines[thing.id].requires
        if thing.kind == "document":
            return known.script.documents[thing.id].when
        if thing.kind == "verdict":
            return self.content.cases[thing.id].proof
        is_authored = thing.kind == "event" and thing.id in known.events
        return known.events[thing.id].when if is_authored else Condition()

    def spoilers(self, thing: Thing) -> Iterator[Thing]:
        """What its condition rules out, and so should wait until it is done."""
        names = {SPEAKER: thing.who, LISTENER: PLAYER}
        for _, part in self.condition_of(thing).parts():
            if part.not_:
                yield from things_in(self.requirements.condition(part.not_, names))

    @cached_property
    def moments(self) -> list[int]:
        """Every hour, and whenever someone or something that matters may have changed."""
        content, start = self.content, self.content.start
        times = [(False, hour * HOUR) for hour in range(24)]
        for person in {wanted.who for wanted in self.things} & content.npcs.keys():
            times += [(stay.dated, stay.starts) for stay in content.stays(person)]
        for thing in self.things:
            parts = self.condition_of(thing).parts()
            times += [start_of(part.since) for _, part in parts if part.since]
        for at, _ in content.timed_events():
            times += [(True, at - content.tick), (True, at)]
        days = range(start // DAY, self.until // DAY + 1)
        found = {at if dated else day * DAY + at for dated, at in times for day in days}
        return sorted(at for at in found if start < at < self.until)


def _taking_out(town: Town, clue: Thing) -> Town:
    """It stays in the content, since other things may name it, but it never comes up."""
    section, key = ("lines", "requires") if clue.kind == "line" else ("documents", "when")
    entries = dict(getattr(town.content, section))
    entries[clue.id] = changed(entries[clue.id], **{key: _IMPOSSIBLE})
    return replace(town, content=changed(town.content, **{section: entries}))
