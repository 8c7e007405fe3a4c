"""The values that the tick has overwritten since a past time."""

import json
from collections import defaultdict

from kgsim.authoring.models.claims import Event
from kgsim.core.notices import notice
from kgsim.core.rows import Row
from kgsim.definition.world import Definition
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.rules.behaviour.feeling import at_rest
from kgsim.rules.behaviour.inner import Inner
from kgsim.worlds.rows import first_due

Earlier = dict[str, dict[str, Row]]
"""Properties by label and id. An NPC's `place` stands for its edge."""


def from_the_journal(past: Worlds[WorldAt], then: WorldAt) -> Earlier:
    found: Earlier = defaultdict(dict)
    for row in past.transaction.stream("rewind/journal", scope=then.scope, at=then.now):
        for label, nodes in json.loads(row["earlier"]).items():
            known = found[label]
            for id, values in nodes.items():
                # Beliefs that did not exist yet are most of a long journal.
                if values.get("since", then.now) <= then.now:
                    known[id] = values | known.get(id, {})
    return found


def unrecorded(past: Worlds[WorldAt], then: WorldAt) -> Earlier:
    """For a time before the journal began. The manual's upgrade page says what starts afresh."""
    notice(
        "An earlier release played this part of '%s', and did not record all its bookkeeping. "
        "The fork has the same past, but its future may differ.",
        then.world.name,
    )
    found: Earlier = defaultdict(dict)
    tick_length = {"tick_length": then.world.tick_length}
    for row in past.write("rewind/unrecorded", lambda _: tick_length, scope=then.scope):
        found[row["was"].pop("label")][row["was"].pop("id")] = row["was"]
    definition = past.definition(then)
    for id, npc in found["NPC"].items():
        inner = npc.pop("inner")
        if npc["feelings"]:
            npc |= _outward(definition, id, inner, is_active=npc["tier"] is None)
        elif id not in then.world.players and definition.behaviour.nature(id).is_sensitive:
            npc["senses"] = npc["tier"] is None or None
    for id, trigger in found["Trigger"].items():
        times = trigger.pop("times")
        if (event := definition.society.waiting.get(id)) is None:  # it is newer than the journal
            trigger.clear()
            continue
        added_at = trigger["added_at"]
        first = first_due(event, then.world.start if added_at is None else added_at)
        trigger |= _waiting(event, first, times, then.now)
    found["World"]["world"] = {"journal_from": then.now}
    # All else was as the journal first found it.
    for label, nodes in from_the_journal(past, then).items():
        for id, values in nodes.items() if label != "Belief" else ():
            found[label][id] = values | found[label].get(id, {})
    return found


def _outward(definition: Definition, npc: str, feeling: Row | None, is_active: bool) -> Row:
    nature = definition.behaviour.nature(npc)
    inner = Inner.of(feeling) if feeling else at_rest(nature, definition.society.rules.stress)
    senses = is_active and bool(nature.is_sensitive or feeling)
    return inner.outward() | {"feelings": feeling and feeling["number"], "senses": senses or None}


def _waiting(event: Event, first: int, times: list[int], now: int) -> Row:
    """It was `first` due then, and `times` are all those at which it has happened."""
    fired = sum(at <= now for at in times)
    if fired == len(times):
        return {"fired": fired}
    if not event.when.stated():
        return {"fired": fired, "due": first + fired * (event.every or 0)}
    return {"fired": fired, "due": times[fired - 1] + (event.every or 0) if fired else first}
