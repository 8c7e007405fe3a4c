"""Spell an event out for the tick: its claim, the versions that people see, and who sees which."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from kgsim.authoring.lexicon import lexicon_of
from kgsim.authoring.models.abilities import PERFECT, fading
from kgsim.authoring.models.claims import ClaimKind, Event, Happening
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.snapshot import canonical, fingerprint, snapshot
from kgsim.core import draws
from kgsim.core.clock import DAY, NEVER, format_minute, format_moment, format_time_of_day
from kgsim.core.ids import TIME_GAPS, WHEREABOUTS, is_description
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN, filled, word
from kgsim.speech.claims import statement
from kgsim.speech.wording import Wording

Occurrence = dict[str, Any]
"""Rows for `tick/happen`, `tick/branch` and `tick/witness`: `event`, `variants`, `sightings`.

It may also have effects under `then`, with the `names` that are bound for them.
"""
_BLANK = Happening.model_construct(kind="", place="")


@dataclass(frozen=True)
class Versions:
    """Versions of one claim, each made from a parent one slot at a time."""

    claim: str
    kind: ClaimKind
    names: Mapping[str, str]
    prefix: str
    at: int
    rows: list[Row]

    def reach(self, parent: str, values: Mapping[str, str], wanted: Mapping[str, str]) -> str:
        """The id of the version that has the wanted slots, made if need be."""
        for position, (name, slot) in enumerate(sorted(self.kind.slots.items())):
            value = wanted.get(name, values[name])
            if value == values[name]:
                continue
            row: Row = {"claim": self.claim, "parent": parent, "position": position, "value": value}
            made = next((made for made in self.rows if row.items() <= made.items()), None)
            if not made:
                id = f"{self.claim}/{self.prefix}/{len(self.rows) + 1}"
                made = row | {"id": id, "at": self.at, "word": word(value, slot.type, self.names)}
                self.rows.append(made)
            parent = made["id"]
        return parent


@dataclass(frozen=True)
class EventFactory:
    """What it takes to spell out an event in one world."""

    kinds: Mapping[str, ClaimKind]
    wording: Wording
    """In the world's own language, for captions."""
    people: Callable[[Iterable[str]], list[str]]
    rules: Mapping[str, Any]

    @classmethod
    def of(cls, content: Content) -> "EventFactory":
        wording = Wording(content.names, lexicon_of(content))
        return cls(content.all_kinds, wording, content.people, dict(content.rules))

    @property
    def names(self) -> Mapping[str, str]:
        return self.wording.names

    def occurrence(self, event: Happening, id: str, at: int, **detail: Any) -> Occurrence:
        """`detail` is what its words need beside its slots, as in `speech.claims.Version`."""
        kind = self.kinds[event.kind]
        truth = _truth(event, kind, at)
        versions = Versions(id, kind, self.names, "seen", at, [])
        common = truth | dict.fromkeys(event.unseen, UNKNOWN)
        view = versions.reach(id, truth, common)
        views = {truth[slot]: id for slot in kind.culprit}
        for witness, slots in sorted(event.saw.items()):
            is_closer_to_truth = witness in views or slots.keys() & set(event.unseen)
            parent, values = (id, truth) if is_closer_to_truth else (view, common)
            wanted = (truth if witness in views else common) | slots
            views[witness] = versions.reach(parent, values, wanted)
        people = None if event.witnesses is None else self.people(event.witnesses)
        occurrence: Occurrence = {
            "event": self.event_row(event, id, at, **detail),
            "variants": versions.rows,
            "sightings": [sighting(id, at, event.place, people) | {"view": view, "views": views}],
        }
        if isinstance(event, Event) and event.then:
            occurrence["then"] = [snapshot(event.then[number]) for number in sorted(event.then)]
        return occurrence

    def event_row(
        self,
        event: Happening,
        id: str,
        at: int,
        span: tuple[bool, int] | None = None,
        **detail: Any,
    ) -> Row:
        """`span` says whether whereabouts come daily, and when they start, if that is not `at`."""
        kind = self.kinds[event.kind]
        truth = _truth(event, kind, at)
        types = [kind.slots[name].type for name in truth]
        salience = (
            event.salience,
            kind.salience,
            self.rules["death_salience"] if kind.kills else 0,
        )
        culprits = [[*truth].index(slot) for slot in kind.culprits]
        material = [i for i, name in enumerate(truth) if kind.slots[name].material]
        row: Row = plain_event(id, event.kind, at, "") | {
            "fingerprint": fingerprint(snapshot(event, exclude={"id", "at"}))[:16],
            "place": event.place,
            "defined_by": event.kind,
            "template": _template(event.kind, kind, truth),
            "slots": list(truth),
            "slot_types": types,
            "values": list(truth.values()),
            "culprit": culprits[0] if culprits else None,
            "culprits": culprits if len(culprits) > 1 else None,
            "dies": truth[kind.kills] if kind.kills else None,
            "sensitivity": event.sensitivity or kind.sensitivity,
            "salience": next(given for given in salience if given is not None),
            "lasting": kind.lasting if event.lasting is None else event.lasting,
            "detail": canonical(detail) if detail else None,
            "minor": is_description(event.kind) or None,
            "checks": {"clash": "version", "material": material} if material else {},
            "stakes": _stakes(event, kind),
        }
        row |= self.remembered(row, kind.memory)
        if kind.violent if kind.loud is None else kind.loud:
            row["is_loud"] = True
        if not event.body:
            row["has_no_body"] = True
        if alarm := event.alarm or kind.alarm:
            row["alarm"] = alarm.model_dump(exclude={"lasts"}) | {"until": at + alarm.lasts}
        if event.kind in TIME_GAPS:
            lasts = event.lasts or self.rules["whereabouts_span"]
            row = self._spanning(row, *(span or (False, at)), lasts * (event.kind == WHEREABOUTS))
        return row | {"text": statement(self.wording, row, row["values"])}

    def remembered(self, row: Row, memory: float | None) -> Row:
        """A lasting claim must not fall dormant while its salience says that it is news."""
        if memory is None and row["lasting"] and row["salience"] > self.rules["dormant_after"]:
            memory = PERFECT
        return {} if (speed := fading(memory)) is None else {"fading": speed}

    def _spanning(self, row: Row, daily: bool, starts: int, lasts: int) -> Row:
        """Put a claim of where someone is in time. A sighting lasts no time at all."""
        show = format_time_of_day if daily else format_moment
        is_one_day = daily or starts // DAY == (starts + lasts) // DAY
        until = (format_time_of_day if is_one_day else format_moment)(starts + lasts)
        times = {"when": show(starts), "from": show(starts), "until": until}
        ends = NEVER if daily else starts + lasts
        checks = {
            "clash": "location",
            "material": [1] if lasts else row["checks"].get("material"),
            "subject": row["values"][0],
            "daily": daily,
            "starts": starts,
            "lasts": lasts,
            "ends": ends,
            "watch_until": ends if lasts else None,
            "stale_at": None if daily else ends + self.rules["whereabouts_stale"],
        }
        detail = canonical({"span": [starts, lasts, daily]})
        return row | {
            "template": filled(row["template"], times),
            "detail": detail,
            "checks": checks,
        }


def plain_event(id: str, kind: str, at: int, text: str) -> Row:
    """An event whose claim has no slots, and which gossip does not carry."""
    return {
        "id": id,
        "key": draws.key("claim", id),
        "kind": kind,
        "at": at,
        "text": text,
        "template": text,
        "fingerprint": "",
        "slots": [],
        "slot_types": [],
        "values": [],
        "sensitivity": "gated",
        "salience": 0,
        "lasting": False,
        "checks": {},
        "stakes": {},
    }


def sighting(claim: str, at: int, place: str | None, people: list[str] | None) -> Row:
    return {
        "claim": claim,
        "at": at,
        "place": place,
        "people": people,
        "source": "witnessed",
        "grade": "direct",
        "view": claim,
        "views": {},
    }


def described(kind: str, place: str | None = None, **keys: Any) -> Happening:
    """An event that the engine makes, and that needs no validating."""
    return changed(_BLANK, kind=kind, place=place, **keys)


def planned(content: Content) -> list[Occurrence]:
    factory = EventFactory.of(content)
    plans = []
    for at, event in content.timed_events():
        plans.append(factory.occurrence(event, event.id, at))
        if roused := content.roused(event):
            plans[-1]["event"]["roused"] = roused
    return plans


def _template(id: str, kind: ClaimKind, truth: Mapping[str, str]) -> str:
    """A death that has no culprit is a killing only in a version that names one."""
    if id != "death" or truth.get("perpetrator") != UNKNOWN or "victim" not in truth:
        return kind.text
    cause = "{cause.known, select, yes { of {cause}} other {}}" * ("cause" in truth)
    died = "{victim} died" + cause + " {place.at}" * ("place" in truth)
    return f"{{perpetrator.known, select, no {{{died}}} other {{{kind.text}}}}}"


def _stakes(event: Happening, kind: ClaimKind) -> Row:
    """What believing it does to people. Slots are given by position."""
    harm = kind.harm if event.harm is None else event.harm
    positions = {name: position for position, name in enumerate(sorted(kind.slots))}
    victim = positions.get(kind.victim or kind.kills or "")
    stakes = {
        "harm": harm or None,
        "repute": -harm or None,
        "rated": positions.get(kind.first_culprit),
        "agent": positions.get(kind.first_culprit),
        "context": kind.context or event.kind,
        "violent": kind.violent or None,
        "victim": victim,
        "slain": positions.get(kind.kills or ""),
        "endangered": victim if kind.violent else None,
        "alert": (max(harm, 0) if kind.alert is None else kind.alert) or None,
        "pressure": (max(harm, 0) if kind.pressure is None else kind.pressure) or None,
        "concerned": victim,
        "urgent": bool(kind.violent or kind.kills if kind.urgent is None else kind.urgent) or None,
    }
    is_idle = not (harm or kind.violent or kind.kills or kind.alert or kind.pressure or kind.urgent)
    return {"victim": victim} if is_idle else stakes


def _truth(event: Happening, kind: ClaimKind, at: int) -> dict[str, str]:
    """Slots in the order of their names. `place` and the first time default to the event's own."""
    slots = dict(sorted(kind.slots.items()))
    usual: Row = {name: event.place for name in slots if name == slots[name].type == "place"}
    usual |= {name: format_minute(at) for name in kind.times[:1]}
    return {name: (usual | event.slots).get(name, UNKNOWN) for name in slots}
