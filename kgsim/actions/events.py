"""Make something happen, or have someone see what has happened."""

from kgsim.actions import senses
from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act, handle
from kgsim.actions.audiences import Audience
from kgsim.actions.encounters import put
from kgsim.authoring.models.claims import ClaimKind, Happening
from kgsim.authoring.models.commands import Event, Witness
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.reading.validation import validated
from kgsim.core.clock import format_moment
from kgsim.core.columns import ActionsVocabulary
from kgsim.core.errors import Argument, InputError
from kgsim.core.ids import UNMASKING, WHEREABOUTS, is_authored
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.definition.events import EventFactory
from kgsim.fetching import lookup
from kgsim.fetching.scripts import wording_of
from kgsim.questions import to_records
from kgsim.tick.waking import may_wake


@handle.register
def event(command: Event, act: Act) -> Row | None:
    world, id, lasts, saw = act.world, command.id, command.lasts, command.saw
    known = act.run("actions/vocabulary", id=id)[0]
    definitions = {row["id"]: row["definition"] for row in known["kinds"] if is_authored(row["id"])}
    kind = match(command.kind, {name: name for name in sorted(definitions)}, "claim kind")
    shape = typed_slots.kind_of(definitions[kind])
    audience = Audience.of(act, command.witnesses or ())
    event = validated(
        Happening,
        id=id,
        kind=kind,
        lasts=lasts,
        place=command.place,
        slots=typed_slots.resolve(world, shape, command.slots),
        witnesses=None if command.witnesses is None else audience.ids,
        unseen=sorted({typed_slots.slot_name(shape, name) for name in command.unseen}),
        saw={lookup.person(world, w): typed_slots.resolve(world, shape, saw[w]) for w in saw},
    )
    if lasts is not None and kind != WHEREABOUTS:
        raise InputError(f"Only an event of the kind '{WHEREABOUTS}' has a span.")
    _must_be_people(act, event, shape)
    if shape.kills and event.slots.get(shape.kills, UNKNOWN) == UNKNOWN:
        raise InputError("Say who dies,", "by ", Argument("slots", f"{shape.kills}=NAME"), ".")
    factory = EventFactory(
        {kind: shape}, wording_of(act.world).source, audience.people, world.rules
    )
    occurrence = factory.occurrence(event, event.id or f"{kind}/{act.number}", act.now)
    row = occurrence["event"]
    if _has_happened(row, known):
        return None
    act.living(*filter(None, [row["dies"]]))
    culprits = sorted({event.slots.get(slot, UNKNOWN) for slot in shape.culprit} - {UNKNOWN})
    for culprit in culprits:
        act.must_be_present(culprit)
    act.living(*audience.named, awake=not may_wake(row))
    act.record_as("event", f"Made {row['id']} happen", event.model_dump(exclude_defaults=True))
    for doer in act.run("actions/whereabouts", people=culprits):
        if doer["asleep"] and doer["died_at"] is None:  # nobody acts in their sleep
            put(act, {doer["id"]: event.place}, {doer["id"]: doer["place"]})
    act.happen(occurrence)
    seen = {entry["npc"] for entry in act.state.tally.entries if entry["kind"] == "witnessed"}
    for npc in sorted({*audience.named} - seen - {row["dies"]}):
        act.state.tally.warnings.append(f"{act.names[npc]} could not see or hear it.")
    return {"bystanders": sorted(seen - {*culprits})}


@handle.register
def witness(command: Witness, act: Act) -> None:
    npc, found = command.npc, lookup.claim(act.world, command.claim)
    claim, shape = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    seen = typed_slots.resolve(act.world, shape, command.slots)
    (place,) = act.living(npc, awake=True)
    senses.must_see(act, npc)
    versions = act.versions(claim, shape)
    view = versions.reach(claim, to_records.slots(found["claim"], found["truth"]), seen)
    act.record(changed(command, claim=claim, slots=seen), f"Had {act.names[npc]} see {claim}")
    act.show(versions, place, {npc: view})


def _must_be_people(act: Act, event: Happening, kind: ClaimKind) -> None:
    """An event says what truly happens, and witnesses make of a disguise what they can."""
    for name, id in event.slots.items():
        if (event.kind, name) == (UNMASKING, "persona"):
            match(id, act.world.roster["personas"], "persona")
        elif kind.slots[name].type == "npc" and id != UNKNOWN:
            lookup.person(act.world, id)


def _has_happened(event: Row, known: ActionsVocabulary) -> bool:
    id, fingerprint = event["id"], known["fingerprint"]
    if fingerprint is None and known["waits"]:
        clash = f"The world has an event '{id}' waiting."
    elif fingerprint is None and known["planned_at"] is not None:
        clash = f"The world plans an event '{id}' for {format_moment(known['planned_at'])}."
    elif fingerprint not in (None, event["fingerprint"]):
        clash = f"'{id}' has happened already, with other details, and events never change."
    else:
        return fingerprint is not None
    raise InputError(clash, "Choose another ", Argument("id"), ".", code="id_taken")
