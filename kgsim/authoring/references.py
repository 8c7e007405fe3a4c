"""Check that every id which content mentions exists, and that no two things share one."""

from collections.abc import Iterator

from kgsim.authoring.directory import Directory, Known
from kgsim.authoring.document import Fault
from kgsim.authoring.mentions import Mention, mentions
from kgsim.authoring.schedule import ROUTINE
from kgsim.authoring.templates import RESIDENTS
from kgsim.claim_ids import acquaintance_claim
from kgsim.wording import UNKNOWN

_SECTIONS = ("npcs", "characters", "places", "groups", "households", "templates", "pools", "facts")
_SLOT_SORTS = {"npc": "person", "place": "place"}
_DECLARED_UNDER = {"access": "access_tiers", "attribute": "attributes"}


def faults(directory: Directory) -> Iterator[Fault]:
    yield from _shared_ids(directory)
    for mention in mentions(directory.content):
        if mention.sort == "value":
            yield from _check_value(directory, mention)
        elif mention.sort != "prose":
            yield from _check(directory, mention.sort, mention)


def _check(directory: Directory, sort: str, mention: Mention) -> Iterator[Fault]:
    id, path = mention.id, mention.path
    if sort in ("person", "people", "knowable"):
        id = directory.in_full(id, path)
    if sort == "knowable" and directory.attribute(id, path):
        return
    for fault in directory.known(sort).check(id, path, mention.in_key):
        if sort == "person" and id in directory.people:
            message = f"'{id}' can be several people, and this takes one."
            yield Fault(path, message, "Name one person, pool or role.", mention.in_key, id)
        elif sort in _DECLARED_UNDER and not fault.fix.startswith("Did"):
            yield fault._replace(fix=f"Add it under '{_DECLARED_UNDER[sort]}'.")
        else:
            yield fault


def _check_value(directory: Directory, mention: Mention) -> Iterator[Fault]:
    slot = directory.slot_of(mention)
    if not slot or mention.id == UNKNOWN:
        return
    if slot.type in _SLOT_SORTS:
        yield from _check(directory, _SLOT_SORTS[slot.type], mention)
    elif slot.values and mention.id not in directory.goods:
        yield from Known("value", slot.values).check(mention.id, mention.path, mention.in_key)


def _shared_ids(directory: Directory) -> Iterator[Fault]:
    content = directory.content
    owners = {UNKNOWN: "a slot that nobody saw", ROUTINE: "schedules"}
    owners |= dict.fromkeys(directory.roles.keys() | directory.members, "a role")
    if content.templates and RESIDENTS not in content.templates:
        owners[RESIDENTS] = "the default template"
    for section in _SECTIONS:
        for id in getattr(content, section):
            # A guild and its hall may share an id, since no list holds both.
            if id in owners and owners[id] != "places":
                message = f"The id '{id}' is already used by {owners[id]}."
                yield Fault((section, id), message, "Rename this one.", in_key=True)
            owners[id] = section
    claims = {acquaintance_claim(id) for id in content.everyone}
    for id in claims & content.facts.keys():
        yield Fault(
            ("facts", id), f"'{id}' is the claim of knowing that person.", "Rename it.", True
        )
    for id, person in content.everyone.items():
        for claim in (f"{id}.{key}" for key in person.attributes):
            claims.add(claim)
            if claim in content.facts:
                yield Fault(("facts", claim), f"'{claim}' is an attribute.", "Rename it.", True)
    claims |= content.facts.keys()
    for position, event in enumerate(content.events):
        if event.id in claims:
            message = f"Another event or fact has the id '{event.id}'."
            yield Fault(("events", position, "id"), message, "Rename one.")
        claims.add(event.id)
