"""Make something happen, or have someone see what has happened."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act
from kgsim.authoring.models.claims import Happening
from kgsim.authoring.reading.validation import validate
from kgsim.core.clock import format_moment
from kgsim.core.errors import InputError
from kgsim.core.ids import WHEREABOUTS, is_authored
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.definition.events import EventFactory, Versions, sighting
from kgsim.queries import to_records
from kgsim.reads import lookup


def inject(
    act: Act,
    kind: str,
    place: str,
    slots: Mapping[str, str],
    witnesses: Sequence[str] | None,
    unseen: Sequence[str],
    saw: Mapping[str, Mapping[str, str]],
    id: str | None,
    lasts: int | str | None,
) -> None:
    world = act.world
    known = act.run("actions/vocabulary", id=id and id.strip())[0]
    definitions = {row["id"]: row["definition"] for row in known["kinds"] if is_authored(row["id"])}
    kind = match(kind, {name: name for name in sorted(definitions)}, "claim kind")
    shape = typed_slots.kind_of(definitions[kind])
    groups = {group["id"]: group for group in known["groups"]}
    callable_by = world.roster["people"] | {id: group["name"] for id, group in groups.items()}
    named = witnesses and sorted({match(w, callable_by, "person or group") for w in witnesses})
    event = _validated(
        id=id,
        kind=kind,
        lasts=lasts,
        place=lookup.place(world, place),
        slots=typed_slots.resolve(world, shape, slots),
        witnesses=None if named is None else list(named),
        unseen=sorted({typed_slots.slot_name(shape, name) for name in unseen}),
        saw={lookup.person(world, w): typed_slots.resolve(world, shape, saw[w]) for w in saw},
    )

    def people(ids: Iterable[str]) -> list[str]:
        return sorted({npc for id in ids for npc in groups.get(id, {"members": [id]})["members"]})

    if lasts is not None and kind != WHEREABOUTS:
        raise InputError(f"Only an event of the kind '{WHEREABOUTS}' has a span.")
    if shape.kills and event.slots.get(shape.kills, UNKNOWN) == UNKNOWN:
        raise InputError(f"Say who dies, with --slot {shape.kills}=NAME.")
    factory = EventFactory({kind: shape}, world.names, people, world.rules)
    occurrence = factory.occurrence(event, event.id or f"{kind}/{act.number}", act.course.now)
    row = occurrence["event"]
    if _has_happened(row, known):
        return
    act.living(*filter(None, [row["dies"]]))
    act.living(*(id for id in event.witnesses or [] if id not in groups), awake=True)
    act.record("event", f"Made {row['id']} happen", **event.model_dump(exclude_defaults=True))
    act.phases.happen([(act.course, [occurrence])])


def witness(act: Act, npc: str, claim: str, slots: Mapping[str, str]) -> None:
    world, course = act.world, act.course
    npc, found = lookup.person(world, npc), lookup.claim(world, claim)
    claim, shape = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    seen = typed_slots.resolve(world, shape, slots)
    (place,) = act.living(npc, awake=True)
    versions = Versions(claim, shape, world.names, course.stamp, course.now, [])
    view = versions.reach(claim, to_records.slots(found["claim"], found["truth"]), seen)
    act.record("witness", f"Had {world.names[npc]} see {claim}", npc=npc, claim=claim, slots=seen)
    act.phases.branch([course], [row | {"world": 0} for row in versions.rows])
    act.phases.witness(
        [course], [sighting(claim, course.now, place, [npc]) | {"world": 0, "view": view}]
    )


def _validated(**fields: Any) -> Happening:
    event, faults = validate(Happening, fields)
    if not event:
        raise InputError(" ".join(fault.message for fault in faults))
    return event


def _has_happened(event: Row, known: Row) -> bool:
    if known["fingerprint"] is None and known["waits"]:
        raise InputError(f"The world has an event '{event['id']}' waiting. Choose another --id.")
    if known["fingerprint"] is None and known["planned_at"] is not None:
        raise InputError(
            f"The world plans an event '{event['id']}' for {format_moment(known['planned_at'])}. "
            "Choose another --id."
        )
    if known["fingerprint"] not in (None, event["fingerprint"]):
        raise InputError(
            f"'{event['id']}' has happened already, with other details, and events never change. "
            "Choose another --id."
        )
    return known["fingerprint"] is not None
