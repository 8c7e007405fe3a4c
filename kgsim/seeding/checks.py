"""The eight checks that a seed configuration must pass before it becomes a world."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass

from kgsim.authoring.document import Fault
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.records.seeding import SeedConfiguration
from kgsim.seeding.casting import filled_parts
from kgsim.seeding.entanglement import TIERS
from kgsim.seeding.knowledge import from_record
from kgsim.seeding.lineup import bounds

_TO_MOVE = {
    "flat": "Add or remove optional triangles",
    "mundane": "Add or remove optional triangles",
    "entangled": "Add optional intrigue roles, or remove required ones",
}

_Wanted = list[tuple[Iterable[str], Container[str]]]
"""Ids, each with where they must be found."""


@dataclass(frozen=True)
class Subject:
    index: IdIndex
    record: SeedConfiguration
    content_hash: str
    forbidden: dict[str, set[str]]
    """The claims that each character must not start with."""


def each_npc_has_one_owner(subject: Subject) -> Iterator[Fault]:
    sites = subject.record.template_assignments
    owners: dict[str, list[str]] = defaultdict(list)
    for id, site in sites.items():
        for name, held in site.roles.items():
            for person in (assignment.npc for assignment in held if assignment.owner):
                owners[person].append(f"{id}.{name}")
    for id, site in sites.items():
        for person in site.members:
            if not any(role.startswith(f"{id}.") for role in owners[person]):
                owners[person].append(id)
    for person in subject.record.entanglement.npc_tiers if sites else ():
        if len(owners[person]) != 1:
            message = f"'{person}' is owned by {' and '.join(owners[person]) or 'no template'}."
            yield Fault(["templates"], message, "Make all but one of these a guest's role.")


def friends_are_bonded(subject: Subject) -> Iterator[Fault]:
    npcs = subject.index.content.npcs
    for id, character in subject.record.character.available.items():
        friend = character.friend
        if friend and (friend not in npcs or id not in npcs[friend].bonded_to):
            fix = f"Give them 'bonded_to: {id}', or have the pool require it."
            yield Fault(("characters", id, "friend"), f"'{friend}' is not bonded to '{id}'.", fix)


def triangles_match_assignments(subject: Subject) -> Iterator[Fault]:
    parts = filled_parts(subject.record.lineup)
    for id, drawn in subject.record.triangles.items():
        triangle = subject.index.content.triangles.get(id)
        for name, member in triangle.members.items() if triangle else ():
            if [drawn.members.get(name)] != (parts[member][1] if member in parts else [member]):
                message = f"'{drawn.members.get(name)}' is in this triangle, but is not '{member}'."
                yield Fault(("triangles", id, "members", name), message)
    for id, triangle in subject.index.content.triangles.items():
        people = [parts[m][1][0] if m in parts else m for m in triangle.members.values()]
        if not triangle.optional and len(set(people)) < len(people):
            message = "One person has two roles in this triangle."
            yield Fault(("triangles", id, "members"), message, "Name three different people.")


def entanglement_is_in_bounds(subject: Subject) -> Iterator[Fault]:
    found = subject.record.entanglement
    shares, counts = bounds(subject.index, found.pattern), Counter(found.npc_tiers.values())
    for tier in TIERS if shares else ():
        allowed, total = getattr(shares, tier), counts.total()
        if not allowed.admits(counts[tier], total):
            message = (
                f"{counts[tier]} of {total} people are {tier}, "
                f"which is outside {allowed.least}-{allowed.most}%."
            )
            yield Fault(("entanglement", tier), message, f"{_TO_MOVE[tier]}, or widen the range.")


def ownership_has_no_cycle(subject: Subject) -> Iterator[Fault]:
    """Following a guest's owners must end at a template that really owns them."""
    sites = subject.record.template_assignments
    referrals = {
        (assignment.npc, id): assignment.owned_by
        for id, site in sites.items()
        for held in site.roles.values()
        for assignment in held
        if not assignment.owner
    }
    for person, start in referrals:
        trail = [start]
        while (owner := referrals.get((person, trail[-1]))) and owner not in trail:
            trail.append(owner)
        if owner:
            message = f"'{person}' is a guest of their own owner: {' > '.join([*trail, owner])}."
            yield Fault(("templates", start), message, "Let one template own them.")


def no_forbidden_knowledge(subject: Subject) -> Iterator[Fault]:
    for id, knowledge in subject.record.starting_knowledge.items():
        for claim in sorted(from_record(knowledge).keys() & subject.forbidden[id]):
            message = f"'{id}' starts out knowing '{claim}', which this forbids."
            yield Fault(("characters", id, "never_knows"), message, "Take it out of one list.")


def every_id_exists(subject: Subject) -> Iterator[Fault]:
    index, record = subject.index, subject.record
    content = index.content
    wanted = _drawn_ids(subject)
    wanted += [
        (record.character.available, content.characters),
        (record.entanglement.npc_tiers, content.npcs),
    ]
    for _, people in filled_parts(record.lineup).values():
        wanted.append((people, content.everyone))
    for knowledge in record.starting_knowledge.values():
        wanted += [(knowledge.facts, index.standing), (knowledge.people, content.everyone)]
    return _missing(wanted)


def every_drawn_id_exists(subject: Subject) -> Iterator[Fault]:
    return _missing(_drawn_ids(subject))


def _drawn_ids(subject: Subject) -> _Wanted:
    index, record = subject.index, subject.record
    content, chosen = index.content, record.character.chosen
    patterns = content.entanglement.patterns if content.entanglement else {}
    drawable: dict[str, Container[str]] = {
        "contraband": content.contraband,
        "story": content.modules,
        "entanglement": patterns,
    }
    wanted: _Wanted = [
        ([chosen] if chosen else [], content.characters),
        (record.pool_draws, content.pools),
        (record.template_assignments, index.templates),
        (record.triangles, content.triangles),
        ((goods.id for goods in record.contraband.values() if goods), content.contraband),
    ]
    for draw in record.pool_draws.values():
        wanted.append((draw.all_selected, drawable.get(draw.kind, content.npcs)))
    for site in record.template_assignments.values():
        wanted.append((site.places, content.places))
    for kind, people in filled_parts(record.lineup).values():
        if kind in ("role", "triangle"):
            wanted.append((people, content.everyone))
    return wanted


def _missing(wanted: _Wanted) -> Iterator[Fault]:
    for id in sorted({id for ids, known in wanted for id in ids if id not in known}):
        yield Fault([], f"The seed configuration names '{id}', which the content lacks.")


def content_version_matches(subject: Subject) -> Iterator[Fault]:
    meta, version = subject.record.meta, subject.index.content.version
    if (meta.content_version, meta.content_hash) != (version, subject.content_hash):
        message = f"The seed configuration is for other content (version {meta.content_version})."
        yield Fault(["version"], message, "Seed it again.")


CHECKS: tuple[Callable[[Subject], Iterator[Fault]], ...] = (
    each_npc_has_one_owner,
    friends_are_bonded,
    triangles_match_assignments,
    entanglement_is_in_bounds,
    ownership_has_no_cycle,
    no_forbidden_knowledge,
    every_id_exists,
    content_version_matches,
)
