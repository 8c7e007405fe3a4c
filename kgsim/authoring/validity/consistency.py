"""Check that the parts of a world agree with each other."""

from collections.abc import Iterator
from itertools import chain

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.claims import ClaimKind, Event
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.people import Attributes
from kgsim.authoring.models.schedule import HOME, ROUTINE, Schedule, start_of
from kgsim.authoring.validity import (
    behaviour,
    clashes,
    conditions,
    dialogue,
    references,
    seeding,
    society,
    speech,
)
from kgsim.authoring.validity.id_index import IdIndex, Known
from kgsim.core.clock import DAY, format_moment
from kgsim.core.ids import WHEREABOUTS
from kgsim.core.wording import GAP, UNKNOWN

MAX_MUTUAL = 100


def faults(content: Content, is_cast: bool = False) -> Iterator[Fault]:
    index = IdIndex(content, is_cast)
    checks = (
        clashes.faults,
        references.faults,
        _people,
        _groups,
        _kinds,
        _events,
        _whereabouts,
        _rules,
        seeding.faults,
        dialogue.faults,
        speech.faults,
        society.faults,
        conditions.faults,
        behaviour.faults,
    )
    return chain.from_iterable(check(index) for check in checks)


def _people(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for path, id, person in content.all_people():
        yield from _schedule(index, person.schedule, path, id in content.homes)
        yield from _attributes(content, person.attributes, path)
        if person.schedule and all(start_of(time)[0] for time in person.schedule):
            message = "This schedule has single days, but no daily routine."
            yield Fault((*path, "schedule"), message, "Add a time such as 00:00.")
        if person.stranger and not person.looks:
            fix = "Add one, as in looks: a tall woman in a red cloak."
            yield Fault((*path, "stranger"), "A stranger needs 'looks' to be known by.", fix)
        if id == person.employer:
            yield Fault((*path, "employer"), "Nobody has a tie to themselves.")
        if id in person.trusts:
            yield Fault((*path, "trusts", id), "Nobody has a tie to themselves.", in_key=True)
    for role_path, _, role in content.all_roles():
        yield from _schedule(index, role.schedule, role_path, has_home=True, is_role=True)
        yield from _attributes(content, role.attributes, role_path)
    layers = {where: reaction.schedule for where, reaction in content.all_reactions()}
    layers |= {("offices", id): office.schedule for id, office in content.offices.items()}
    for layer_path, layer in layers.items():
        yield from _schedule(index, layer, layer_path, has_home=True, is_role=True)


def _schedule(
    index: IdIndex, schedule: Schedule, path: Path, has_home: bool, is_role: bool = False
) -> Iterator[Fault]:
    for time, stop in schedule.items():
        resumes = stop.place == ROUTINE and (is_role or start_of(time)[0])
        if not (resumes or (stop.where == HOME and has_home)):
            here = (*path, "schedule", time, stop.key)
            for fault in index.known("place").check(stop.where, here):
                yield fault._replace(fix="Give them a 'home'.") if stop.where == HOME else fault


def _attributes(content: Content, attributes: Attributes, path: Path) -> Iterator[Fault]:
    for key, value in attributes.items():
        kind = content.attributes.get(key)
        if kind and kind.values and not GAP.search(value):
            yield from Known("value", kind.values).check(value, (*path, "attributes", key))


def _groups(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    mutual: list[tuple[Path, list[str]]] = [
        (("ties", position, "between"), tie.between) for position, tie in enumerate(content.ties)
    ]
    for section in ("groups", "households"):
        for id, group in getattr(content, section).items():
            if group.trust is not None:
                mutual.append(((section, id, "members"), group.members))
    for path, members in mutual:
        if len(content.people(members)) > MAX_MUTUAL:
            message = f"Mutual ties join at most {MAX_MUTUAL} people."
            yield Fault(path, message, "Split them into smaller circles.")
    for id, household in content.households.items():
        for member in content.people(household.members) if household.home else []:
            if content.homes[member] != household.home and not content.everyone[member].home:
                message = f"'{member}' also lives at '{content.homes[member]}'."
                yield Fault(("households", id, "members"), message, "Give them one home.")


def _kinds(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for id, kind in content.claim_kinds.items():
        path = ("claim_kinds", id)
        people = Known("slot of type npc", kind.people)
        yield from people.check_list(kind.culprit, (*path, "culprit"))
        for key in ("kills", "victim"):
            if name := getattr(kind, key):
                yield from people.check(name, (*path, key))
        for name, slot in kind.slots.items():
            if slot.values and slot.type != "text":
                yield Fault((*path, "slots", name, "values"), "Only a text slot lists its values.")
    for key in content.attributes:
        if "." in key:
            yield Fault(("attributes", key), "An attribute's key holds no dot.", in_key=True)


def _events(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for path, event in content.all_events():
        yield from index.known("kind").check(event.kind, (*path, "kind"))
        if kind := content.claim_kinds.get(event.kind):
            yield from _slots(event, kind, path)
        # Who a role stands for, and when they sleep, is known only once a seed is cast.
        if not content.is_seeded:
            yield from _witnesses(content, event, path)


def _slots(event: Event, kind: ClaimKind, path: Path) -> Iterator[Fault]:
    slots = Known("slot", kind.slots)
    yield from slots.check_keys(event.slots, (*path, "slots"))
    yield from slots.check_list(event.unseen, (*path, "unseen"))
    for witness, seen in event.saw.items():
        yield from slots.check_keys(seen, (*path, "saw", witness))
    if event.lasts is not None and event.kind != WHEREABOUTS:
        yield Fault((*path, "lasts"), "Only whereabouts have a span.", "Remove it.", in_key=True)
    if kind.kills and event.slots.get(kind.kills, UNKNOWN) == UNKNOWN:
        fix = f"Fill the slot '{kind.kills}'."
        yield Fault((*path, "slots"), "The event does not say who dies.", fix)


def _witnesses(content: Content, event: Event, path: Path) -> Iterator[Fault]:
    for witness in content.sleeping_witnesses(event):
        if witness not in content.roused(event):
            message = f"'{witness}' is asleep at {format_moment(event.at or 0)}."
            position = (event.witnesses or []).index(witness)
            yield Fault((*path, "witnesses", position), message, "Wake them in their schedule.")
    if event.witnesses is not None:
        named = Known("witness", content.people(event.witnesses))
        yield from named.check_keys(event.saw.keys() & content.npcs.keys(), (*path, "saw"))


def _whereabouts(index: IdIndex) -> Iterator[Fault]:
    for id, stated in index.content.whereabouts.items():
        if not start_of(stated.starts)[0] and (stated.lasts or 0) > DAY:
            yield Fault(("whereabouts", id, "lasts"), "A daily span lasts at most a day.")


def _rules(index: IdIndex) -> Iterator[Fault]:
    rules = index.content.rules
    if rules.min_items > rules.max_items:
        yield Fault(("rules", "min_items"), "min_items is above max_items.", "Raise max_items.")
