"""The phases of a tick. Each takes all the worlds at once, and is skipped when it has no work."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kgsim import draws
from kgsim.clock import DAY, HOUR
from kgsim.graph.store import Row, Transaction
from kgsim.graph.stored import WHOLE, StoredWorld

_MEETING_DRAWS = ("seat", "talk")
_GOSSIP_DRAWS = ("items", "mutate", "slot", "value", "place")


@dataclass
class Tally:
    """What has happened so far."""

    events: list[str] = field(default_factory=list)
    witnessings: int = 0
    tellings: int = 0
    entries: list[Row] = field(default_factory=list)

    def add(self, later: "Tally") -> None:
        self.events += later.events
        self.witnessings += later.witnessings
        self.tellings += later.tellings
        self.entries += later.entries


@dataclass
class Course:
    """One world's way through one transaction."""

    world: StoredWorld
    now: int
    stamp: str
    """Names the tick or action, in ids and draws."""
    action: int | None = None
    next_move: int | None = None
    plans: list[Row] = field(default_factory=list)
    news_until: int | None = None
    has_more_news: bool = False
    tally: Tally = field(default_factory=Tally)

    def parameters(self, purposes: Sequence[str] = ()) -> Row:
        world = self.world
        return {
            "scope": world.scope,
            "name": world.name,
            "now": self.now,
            "stamp": self.stamp,
            "action": self.action,
            "rules": world.rules,
            "places": world.places,
            "salts": {
                purpose: draws.salts(world.seed, purpose, self.stamp) for purpose in purposes
            },
        }

    def due_move(self) -> int | None:
        """The time at which people must next be in place: that of the next event, or now."""
        until = min(self.now, _time(self.plans[0])) if self.plans else self.now
        return until if self.next_move is not None and self.next_move <= until else None

    def take_due_plans(self) -> list[Row]:
        until = self.now if self.next_move is None else min(self.now, self.next_move - 1)
        count = bisect_right(self.plans, until, key=_time)
        due, self.plans = self.plans[:count], self.plans[count:]
        return due


class Phases:
    def __init__(self, transaction: Transaction, report: bool) -> None:
        self._transaction = transaction
        self._report = report

    def tick(self, courses: list[Course]) -> None:
        self.unfold(courses)
        courses = [c for c in courses if c.news_until is not None and c.now <= c.news_until]
        self.gossip(courses, self.meet(courses))

    def unfold(self, courses: list[Course]) -> None:
        """Move and happen in the order of the clock, so that an event finds the right people."""
        while True:
            moving = [(c, until) for c in courses if (until := c.due_move()) is not None]
            self.move(moving)
            due = [(course, plans) for course in courses if (plans := course.take_due_plans())]
            if not due:
                return
            self.happen(due)

    def move(self, moving: list[tuple[Course, int]]) -> None:
        if moving:
            worlds = [{"scope": course.world.scope, "now": until} for course, until in moving]
            rows = self._transaction.run("tick/move", worlds=worlds)
            next_moves = {row["scope"]: row["next_move"] for row in rows}
            for course, _ in moving:
                course.next_move = next_moves[course.world.scope]

    def happen(self, due: list[tuple[Course, list[Row]]]) -> None:
        courses = [course for course, _ in due]
        numbered = [(world, plan) for world, (_, plans) in enumerate(due) for plan in plans]
        if events := [plan["event"] | {"world": world} for world, plan in numbered]:
            worlds = [course.parameters() for course in courses]
            self._transaction.run("tick/happen", worlds=worlds, events=events)
        for event in events:
            tally = courses[event["world"]].tally
            tally.events.append(event["id"])
            tally.entries += [_event_entry(event)] if self._report else []
        self.branch(courses, _rows(numbered, "variants"))
        self.witness(courses, _rows(numbered, "sightings"))

    def branch(self, courses: list[Course], variants: list[Row]) -> None:
        if variants:
            worlds = [course.parameters() for course in courses]
            self._transaction.run("tick/branch", worlds=worlds, variants=variants)

    def witness(self, courses: list[Course], sightings: list[Row]) -> None:
        if sightings:
            for tally, count in self._learn("tick/witness", courses, sightings=sightings):
                tally.witnessings += count

    def meet(self, courses: list[Course]) -> list[Row]:
        if not courses:
            return []
        worlds = [
            course.parameters(_MEETING_DRAWS) | {"silence": _silence(course.world), "rules": None}
            for course in courses
        ]
        conversations: list[Row] = self._transaction.run("tick/meet", worlds=worlds)[0][
            "conversations"
        ]
        return conversations

    def gossip(self, courses: list[Course], conversations: list[Row]) -> None:
        if conversations:
            most = max(course.world.rules["max_items"] for course in courses)
            self.tell("tick/gossip", courses, conversations=conversations, most_items=most)

    def tell(self, statement: str, courses: list[Course], /, **parameters: Any) -> None:
        for tally, count in self._learn(statement, courses, _GOSSIP_DRAWS, **parameters):
            tally.tellings += count

    def finish(self, courses: list[Course]) -> None:
        worlds = [
            {"scope": course.world.scope, "news_until": course.news_until}
            for course in courses
            if course.has_more_news
        ]
        if worlds:
            self._transaction.run("tick/finish", worlds=worlds)

    def _learn(
        self,
        statement: str,
        courses: list[Course],
        purposes: Sequence[str] = (),
        /,
        **parameters: Any,
    ) -> list[tuple[Tally, int]]:
        by_scope = {course.world.scope: course for course in courses}
        worlds = [course.parameters(purposes) for course in courses]
        counts = []
        for row in self._transaction.run(
            statement, worlds=worlds, report=self._report, **parameters
        ):
            course, until = by_scope[row["scope"]], row["news_until"]
            if until is not None and (course.news_until is None or until > course.news_until):
                # Rounded up, so that a busy world writes it once a day and not at every tick.
                course.news_until, course.has_more_news = until + -until % DAY, True
            course.tally.entries += sorted(row["entries"], key=_entry_order)
            counts.append((course.tally, row["count"]))
        return counts


def _silence(world: StoredWorld) -> float:
    """The chance that a pair does not talk in one tick."""
    return float((1 - world.rules["talk_chance"] / WHOLE) ** (world.tick_length / HOUR))


def _time(plan: Row) -> int:
    return int(plan["event"]["at"])


def _rows(numbered: list[tuple[int, Row]], part: str) -> list[Row]:
    return [row | {"world": world} for world, plan in numbered for row in plan[part]]


def _event_entry(event: Row) -> Row:
    return event | {"kind": "event", "claim": event}


def _entry_order(entry: Row) -> tuple[str, str]:
    return entry["npc"], entry["claim"]["id"]
