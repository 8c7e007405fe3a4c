"""The statements by which things happen and people learn of them, which several phases share."""

from collections.abc import Iterable
from typing import Any

from kgsim.core.rows import Row
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.tick.state import TickState


def in_worlds(rows: Iterable[Iterable[Row]]) -> list[Row]:
    """One list, in which each row has the position of its world."""
    return [row | {"world": world} for world, own in enumerate(rows) for row in own]


class Learning:
    def __init__(self, transaction: Transaction, report: bool) -> None:
        self.transaction = transaction
        self.report = report

    def run(self, statement: str, courses: list[TickState], /, **parameters: Any) -> list[Row]:
        if "worlds" not in parameters:
            parameters["worlds"] = [course.parameters(statement) for course in courses]
        return self.transaction.run(statement, **parameters)

    def happen(self, due: list[tuple[TickState, list[Row]]]) -> None:
        courses = [course for course, _ in due]

        def rows(part: str) -> list[Row]:
            return in_worlds([row for plan in plans for row in plan[part]] for _, plans in due)

        self.occur(courses, in_worlds([plan["event"] for plan in plans] for _, plans in due))
        self.branch(courses, rows("variants"))
        self.witness(courses, rows("sightings"))

    def occur(self, courses: list[TickState], events: list[Row]) -> None:
        if events:
            rows = [_with_sways(event, courses[event["world"]].world) for event in events]
            self.run("tick/happen", courses, events=rows)
        alarms = [
            event["alarm"] | {key: event[key] for key in ("world", "id", "place", "at")}
            for event in events
            if "alarm" in event
        ]
        if alarms:
            self.run("tick/alarm", courses, alarms=alarms)
        for alarm in alarms:
            courses[alarm["world"]].alarms.append(alarm)
        for event in events:
            course = courses[event["world"]]
            course.watch(event["checks"].get("watch_until"))
            if not event.get("minor"):
                course.tally.events.append(event["id"])
                entry = event | {"kind": "event", "claim": event}
                course.tally.entries += [entry] if self.report else []

    def branch(self, courses: list[TickState], variants: list[Row]) -> None:
        if variants:
            self.run("tick/branch", courses, variants=variants)

    def witness(self, courses: list[TickState], sightings: list[Row]) -> None:
        if sightings:
            for course, row in self._learn("tick/witness", courses, sightings=sightings):
                course.tally.witnessings += row["count"]

    def tell(self, statement: str, courses: list[TickState], /, **given: Any) -> None:
        for course, row in self._learn(statement, courses, **given):
            course.tally.tellings += row["count"] - row["overheard"]
            course.tally.overhearings += row["overheard"]

    def _learn(
        self, statement: str, courses: list[TickState], /, **given: Any
    ) -> list[tuple[TickState, Row]]:
        by_scope = {course.world.scope: course for course in courses}
        given = {"report": self.report, "acquaints": False} | given
        rows = self.run(statement, courses, **given)
        results = [(by_scope[row["scope"]], row) for row in rows]
        for course, row in results:
            course.expect_news(row["news_until"])
            course.noticed += row["noticed"]
            course.swayed.update(map(tuple, row["swayed"]))
            course.concerned.update(map(tuple, row["concerned"]))
            course.sways.update(*row["sways"])
            course.exchanges.update(map(tuple, row["exchanges"]))
            course.tally.entries += sorted(row["entries"], key=_entry_order)
        if to_cover := [(course, row["to_cover"]) for course, row in results if row["to_cover"]]:
            from kgsim.tick.speaking import cover  # slow to import

            cover(self, to_cover)
        return results


def _with_sways(event: Row, world: StoredWorld) -> Row:
    """Note on the claim which phases believing it calls for, so that most beliefs cost none."""
    stakes = {key: value for key, value in event["stakes"].items() if value is not None}
    is_awaited = any(event.get(key) in world.awaited for key in ("id", "series", "kind"))
    is_secret = event["sensitivity"] in ("secret", "gated") and not event.get("minor")
    is_loss = "slain" in stakes and "offices" in world.features
    is_alarming = "concerned" in stakes and ("alert" in stakes or "pressure" in stakes)
    phases = {
        "judge": "rated" in stakes and ("repute" in stakes or "impact" in stakes),
        "resent": "rated" in stakes and "victim" in stakes and stakes.get("harm", 0) > 0,
        "heed": "violent" in stakes
        or is_loss
        or (stakes.get("harm", 0) > 0 and "temperaments" in world.features)
        or (is_alarming and "factions" in world.features)
        or (world.players and (is_secret or is_awaited or "endangered" in stakes)),
        "react": is_loss or is_awaited,
    }
    sways = [phase for phase, is_called_for in phases.items() if is_called_for]
    return event | {"stakes": stakes | {"sways": sways or None, "series": event.get("series")}}


def _entry_order(entry: Row) -> tuple[bool, str, str]:
    return entry["kind"] == "overheard", entry["npc"], entry["claim"]["id"]
