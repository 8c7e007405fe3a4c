"""One action under way: the world is locked, and all of it commits or none."""

from collections.abc import Callable
from typing import Any

from kgsim.authoring.snapshot import canonical
from kgsim.core.errors import InputError
from kgsim.core.rows import Row
from kgsim.core.shell import command
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.queries.step_reports import report
from kgsim.records import Report
from kgsim.tick.phases import Phases
from kgsim.tick.state import TickState


class Act:
    def __init__(self, world: StoredWorld, transaction: Transaction) -> None:
        self.world, self.transaction = world, transaction
        held = world.hold(transaction)
        self.number: int = held["actions"] + 1
        horizons = {key: held[key] for key in ("news_until", "watch_until")}
        self.course = TickState(world, held["time"], f"a{self.number}", self.number, **horizons)
        self.phases = Phases(transaction, report=True)

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        return self.transaction.run(name, scope=self.world.scope, **parameters)

    def record(self, verb: str, text: str, **arguments: Any) -> str:
        """Append to the action log, and give the node. The arguments are enough to do it again."""
        (row,) = self.run(
            "actions/record",
            receipt=self.transaction.receipt,
            verb=verb,
            text=text,
            arguments=canonical(arguments),
        )
        self.course.tally.entries.append({"at": self.course.now, "kind": "action", "text": text})
        return str(row["node"])

    def living(
        self, *people: str, awake: bool = False, even_dormant: bool = False
    ) -> list[str | None]:
        """Where each of these people is. Refuses the dead, and sleepers if asked to."""
        rows = {row["id"]: row for row in self.run("actions/whereabouts", people=list(people))}
        for id, row in rows.items():
            if row["died_at"] is not None:
                raise InputError(f"{self.world.names[id]} is dead.")
            if row["tier"] == "dormant" and not even_dormant:
                fix = f"`{command('do', 'tier', id, 'active')}` brings them in."
                raise InputError(f"{self.world.names[id]} is dormant. {fix}")
            if awake and row["asleep"]:
                fix = f"`{command('do', 'move', id, row['place'] or 'PLACE')}` wakes them."
                raise InputError(f"{self.world.names[id]} is asleep. {fix}")
        return [rows[id]["place"] for id in people]

    def composed(self, *people: str) -> None:
        for row in self.run("actions/whereabouts", people=list(people)):
            if row["rattled"]:
                raise InputError(f"{self.world.names[row['id']]} is too stressed to talk.")

    def together(self, one: str, other: str) -> str:
        """The place where two people can talk."""
        names = self.world.names
        if one == other:
            raise InputError("It takes two different people.")
        here, there = self.living(one, other, awake=True)
        if here is None or here != there:
            at = [f"at {names[place]}" if place else "nowhere" for place in (here, there)]
            raise InputError(
                f"{names[one]} is {at[0]} and {names[other]} is {at[1]}. "
                f"Bring them together with `{command('do', 'move', one, there or 'PLACE')}`."
            )
        return here


def perform(world: StoredWorld, action: Callable[[Act], object]) -> Report:
    def work(transaction: Transaction) -> Report:
        act = Act(world, transaction)
        action(act)
        course = act.course
        act.phases.take_stock(course, since=course.now - 1)
        # Before the commit, so that no failure can come between an action and its report.
        return report(world, (course.now - world.start) // world.tick_length, 0, course.tally)

    return world.store.write(work, world.scope)
