"""Authored events that wait for a condition, or that repeat."""

from collections import defaultdict
from typing import Any, TypedDict

from kgsim.authoring.models.bounds import span
from kgsim.authoring.models.claims import Event
from kgsim.authoring.models.variables import failing
from kgsim.core.rows import Row
from kgsim.definition.society import Society
from kgsim.graph.typed import Typed
from kgsim.reads.minds import Ask, minds
from kgsim.tick.learning import happen
from kgsim.tick.rows import Trigger
from kgsim.tick.state import Batch, TickState


class Ready(TypedDict):
    scope: int
    id: str
    alerts: list[Any]
    """Pairs of a faction and its alert."""


TRIGGERS = Typed("tick/triggers", Ready)


def fire_triggers(batch: Batch) -> None:
    batch = batch.where(TickState.due_triggers)
    waiting = batch.rows(
        lambda world: (
            _needs(batch.definition(world).society, t["id"]) for t in world.due_triggers()
        )
    )
    events, rearmed = defaultdict(list), []
    for row in batch.run(TRIGGERS, waiting=waiting):
        world = batch[row["scope"]]
        definition = batch.definition(world)
        event = definition.society.waiting[row["id"]]
        if _is_met(batch, world.scope, event, dict(row["alerts"])):
            trigger = next(t for t in world.due.triggers if t["id"] == event.id)
            world.overwrites({"label": "Trigger", **trigger})
            trigger["fired"] += 1
            trigger["due"] = _next_due(event, trigger, world.now)
            rearmed.append({**trigger, "scope": world.scope})
            id = event.id if trigger["fired"] == 1 else f"{event.id}/take-{trigger['fired']}"
            occurrence = definition.events.occurrence(event, id, world.now)
            occurrence["event"]["series"] = event.id if event.every else None
            events[world.scope].append(occurrence)
    batch.write("tick/rearm", triggers=rearmed)
    happen(batch, events)


def _needs(society: Society, id: str) -> Row:
    event = society.waiting[id]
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


def _is_met(batch: Batch, scope: int, event: Event, alerts: Row) -> bool:
    when = event.when
    if any(not span(b)[0] <= alerts[faction] <= span(b)[1] for faction, b in when.alert.items()):
        return False
    if when.variables and failing(when.variables, batch.variables(batch[scope])):
        return False
    people = sorted({*when.regards, *when.breakpoint})
    asks = [Ask(scope, npc, list(when.regards.get(npc, ()))) for npc in people]
    for mind in minds(batch, asks):
        limits = when.regards.get(mind.id, {})
        if not all(limits[other].allow(mind.stances[other]["axes"]) for other in limits):
            return False
        stances = {mind.breakpoint(player) for player in mind.players}
        if mind.id in when.breakpoint and stances.isdisjoint(when.breakpoint[mind.id]):
            return False
    return True


def _next_due(event: Event, trigger: Trigger, now: int) -> int | None:
    if not event.every or trigger["fired"] == event.times:
        return None
    if any(value for _, value in event.when):
        return now + event.every
    # With nothing to wait for, it keeps to its own beat whatever the length of a tick.
    return now + event.every - (now - (trigger["due"] or 0)) % event.every
