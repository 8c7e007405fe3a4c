"""Authored events that wait for a condition, or that repeat."""

from kgsim.authoring.models.bounds import span
from kgsim.authoring.models.claims import Event
from kgsim.core.rows import Row
from kgsim.definition.events import Occurrence
from kgsim.definition.society import Society
from kgsim.graph.store import Transaction
from kgsim.reads.definition import definition_of
from kgsim.reads.minds import Ask, minds
from kgsim.tick.learning import Learning, in_worlds
from kgsim.tick.state import TickState


def fire(learning: Learning, courses: list[TickState]) -> None:
    known = [definition_of(course.world, learning.transaction) for course in courses]
    waiting = in_worlds(
        [_needs(own.society, own.society.waiting[t["id"]]) for t in course.due_triggers()]
        for course, own in zip(courses, known, strict=True)
    )
    events: list[list[Occurrence]] = [[] for _ in courses]
    rearmed = []
    for row in learning.run("tick/triggers", courses, waiting=waiting):
        course, own = courses[row["world"]], known[row["world"]]
        event = own.society.waiting[row["id"]]
        if _is_met(learning.transaction, course, event, dict(row["alerts"])):
            trigger = next(t for t in course.triggers if t["id"] == event.id)
            trigger["fired"] += 1
            trigger["due"] = _next_due(event, trigger, course.now)
            rearmed.append(trigger | {"world": row["world"]})
            id = event.id if trigger["fired"] == 1 else f"{event.id}/take-{trigger['fired']}"
            occurrence = own.events.occurrence(event, id, course.now)
            occurrence["event"]["series"] = event.id if event.every else None
            events[row["world"]].append(occurrence)
    if rearmed:
        learning.run("tick/rearm", courses, triggers=rearmed)
        learning.happen(list(zip(courses, events, strict=True)))


def _needs(society: Society, event: Event) -> Row:
    when = event.when
    return when.model_dump(include={"after", "delay", "present", "player_near"}) | {
        "id": event.id,
        "place": event.place,
        "believes": [
            {"people": society.people([who]), "claim": claim}
            for who, claims in when.believes.items()
            for claim in claims
        ],
        "offices": list(when.office.items()),
        "factions": list(when.alert),
    }


def _is_met(transaction: Transaction, course: TickState, event: Event, alerts: Row) -> bool:
    when = event.when
    if any(not span(b)[0] <= alerts[faction] <= span(b)[1] for faction, b in when.alert.items()):
        return False
    people = sorted({*when.regards, *when.breakpoint})
    asks = [Ask(course, npc, list(when.regards.get(npc, ()))) for npc in people]
    for mind in minds(transaction, asks):
        limits = when.regards.get(mind.id, {})
        if not all(limits[other].allow(mind.stances[other]["axes"]) for other in limits):
            return False
        stances = {mind.breakpoint(player) for player in mind.players}
        if mind.id in when.breakpoint and stances.isdisjoint(when.breakpoint[mind.id]):
            return False
    return True


def _next_due(event: Event, trigger: Row, now: int) -> int | None:
    if not event.every or trigger["fired"] == event.times:
        return None
    if any(value for _, value in event.when):
        return now + event.every
    # With nothing to wait for, it keeps to its own beat whatever the length of a tick.
    return int(now + event.every - (now - trigger["due"]) % event.every)
