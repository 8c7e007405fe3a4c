"""No two things share an id or a name where content could mean either."""

from collections.abc import Iterator
from itertools import chain

from kgsim.authoring.document import Fault
from kgsim.authoring.models.cases import ACCUSED, ACCUSER
from kgsim.authoring.models.conditions import LISTENER, PLAYER, SIGN, SPEAKER, Condition
from kgsim.authoring.models.reactions import WHO
from kgsim.authoring.models.schedule import ROUTINE
from kgsim.authoring.models.templates import RESIDENTS
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.core.ids import TIME_GAPS, acquaintance_claim
from kgsim.core.wording import UNKNOWN

_SECTIONS = (
    "npcs", "characters", "personas", "places", "groups", "households", "factions", "templates",
    "pools",
    "facts", "whereabouts",
)  # fmt: skip
_GIVEN_NAMES = (SPEAKER, LISTENER, PLAYER, WHO, ACCUSED, ACCUSER)
_ENGINE_KINDS = {"fact": "facts", "lie": "the lies that people tell"}
_RENAME = "Rename this one."


def faults(index: IdIndex) -> Iterator[Fault]:
    # The rest are about what a writer may have meant, which casting does not change.
    as_written = () if index.is_cast else (_people, _gaps, _variables, _goods, _kinds)
    checks = (_ids, _claim_ids, *as_written)
    return chain.from_iterable(check(index) for check in checks)


def _ids(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    owners = {UNKNOWN: "a slot that nobody saw", ROUTINE: "schedules"}
    owners |= dict.fromkeys(index.roles.keys() | index.members, "a role")
    if content.templates and RESIDENTS not in content.templates:
        owners[RESIDENTS] = "the default template"
    for section in _SECTIONS:
        for id in getattr(content, section):
            # A guild and its hall may share an id, since no list holds both.
            is_apart = owners.get(id) == "places" and not (
                section == "pools" and id in index.singles
            )
            if id in owners and not is_apart:
                message = f"The id '{id}' is already used by {owners[id]}."
                yield Fault((section, id), message, _RENAME, in_key=True)
            owners[id] = section


def _claim_ids(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    claims = index.place_claims | index.name_claims | index.where_claims
    for id, person in content.everyone.items():
        claims |= {acquaintance_claim(id), *(f"{id}.{key}" for key in person.attributes)}
    for section in ("facts", "whereabouts"):
        for id in claims & getattr(content, section).keys():
            message = f"'{id}' is already the claim about that person, place or thing."
            yield Fault((section, id), message, _RENAME, in_key=True)
    claims |= {*content.facts, *content.whereabouts}
    for position, event in enumerate(content.events):
        if event.id in claims:
            message = f"Another event or fact has the id '{event.id}'."
            yield Fault(("events", position, "id"), message, "Rename one.")
        claims.add(event.id)
    for path, owner in content.scheme_owners():
        for verb in (verb for verb, id in owner.schemes.items() if id in claims):
            message = f"Another event or fact has the id '{owner.schemes[verb]}'."
            yield Fault((*path, "schemes", verb), message, "Rename one.")


def _people(index: IdIndex) -> Iterator[Fault]:
    for id in sorted(index.content.npcs.keys() & _GIVEN_NAMES):
        yield Fault(("npcs", id), f"Conditions give '{id}' a value.", _RENAME, in_key=True)
    for path, event in index.content.all_events():
        if event.id in index.singles:
            message = f"'{event.id}' is a person, and so already stands for knowing them."
            yield Fault((*path, "id"), message, _RENAME)


def _gaps(index: IdIndex) -> Iterator[Fault]:
    """Variables, pools, templates and `$names` all print as {NAME}."""
    content = index.content
    if not (content.variables or index.gaps):
        return
    reactions = [reaction for _, reaction in content.all_reactions()]
    conditions = [
        *(line.requires for line in content.lines.values()),
        *(paper.when for paper in content.documents.values()),
        *(ending.when for ending in content.endings.values()),
        *(reaction.when for reaction in reactions),
        *(event.when for _, event in content.all_events()),
    ]
    names = {SPEAKER, LISTENER, PLAYER, WHO}.union(*(condition.binds() for condition in conditions))
    names |= {
        value
        for reaction in reactions
        for value in reaction.slots.values()
        if value.startswith(SIGN)
    }
    taken = {"claim", *(name.removeprefix(SIGN) for name in names)}
    for section, others in (
        ("variables", taken | index.gaps),
        ("pools", taken.union(*TIME_GAPS.values()) & index.gaps),
        ("templates", taken.union(*TIME_GAPS.values())),
    ):
        for id in sorted(getattr(content, section).keys() & others):
            message = f"{{{id}}} already means something else in text."
            yield Fault((section, id), message, _RENAME, in_key=True)


def _variables(index: IdIndex) -> Iterator[Fault]:
    for id in (id for id in index.content.variables if id.lower() in Condition.typed_keys()):
        message = f"In a condition, '{id.lower()}' is a test of its own, and not this variable."
        yield Fault(("variables", id), message, _RENAME, in_key=True)


def _goods(index: IdIndex) -> Iterator[Fault]:
    """A slot's value that is the id of such a pool stands for what the pool drew."""
    for id, kind in index.content.claim_kinds.items() if index.goods else ():
        for name, slot in kind.slots.items():
            for pool in sorted(index.goods.intersection([*slot.values, *(slot.distortions or ())])):
                message = f"'{pool}' is also a value of the slot '{name}' in the claim kind '{id}'."
                fix = f"Rename this one. Where a slot means what it drew, write '{{{pool}}}'."
                yield Fault(("pools", pool), message, fix, in_key=True)


def _kinds(index: IdIndex) -> Iterator[Fault]:
    for id in sorted(index.content.claim_kinds.keys() & _ENGINE_KINDS.keys()):
        message = f"'{id}' is the kind that kgsim gives to {_ENGINE_KINDS[id]}."
        yield Fault(("claim_kinds", id), message, _RENAME, in_key=True)
