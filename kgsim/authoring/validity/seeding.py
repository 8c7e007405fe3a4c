"""What is wrong with pools, templates and triangles, whatever the seed."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.pools import Pool, Requirements
from kgsim.authoring.models.templates import Template
from kgsim.authoring.validity.id_index import IdIndex, Known


def faults(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    sole: dict[str, str] = {}
    for id, pool in content.pools.items():
        yield from _pool(index, pool, ("pools", id))
        job = {"contraband": f"the {'secondary' if pool.secondary else 'primary'} contraband"}
        drawn = (job | {"entanglement": "the entanglement pattern"}).get(pool.kind)
        if drawn and sole.setdefault(drawn, id) != id:
            message = f"The pool '{sole[drawn]}' draws {drawn} already."
            yield Fault(("pools", id), message, "Keep one.", in_key=True)
    for id, template in content.templates.items():
        yield from _template(template, ("templates", id))
    yield from _fillers(index)
    for id, triangle in content.triangles.items():
        path = ("triangles", id)
        if len(triangle.members) != 3:
            message = f"A triangle has three members, and this has {len(triangle.members)}."
            yield Fault((*path, "members"), message, "Write 'role: person' three times.")
        for name, member in triangle.members.items():
            if index.in_full(member, path) in index.members:
                message = "A triangle's member cannot come from a triangle."
                yield Fault((*path, "members", name), message, "Name a person, pool or role.")
        yield from Known("state", triangle.states).check_keys(triangle.start, (*path, "start"))
        if triangle.start and not any(triangle.start.values()):
            yield Fault((*path, "start"), "Every weight is 0.", "Raise one.")


def _pool(index: IdIndex, pool: Pool, path: Path) -> Iterator[Fault]:
    content = index.content
    patterns = content.entanglement.patterns if content.entanglement else {}
    known = {
        "contraband": Known("contraband", content.contraband),
        "entanglement": Known("entanglement pattern", patterns),
        "story": Known("module", content.modules),
    }.get(pool.kind) or index.known("candidate")
    yield from known.check_keys(pool.candidates, (*path, "candidates"))
    yield from _settled_groups(index, pool.candidates, (*path, "candidates"))
    if not any(pool.candidates.values()):
        message = "This pool has nothing to draw."
        yield Fault((*path, "candidates"), message, "Give it a candidate with a weight above 0.")
    misplaced = {
        "count": pool.count and pool.kind != "group",
        "require": pool.require != Requirements() and not pool.draws_people,
        "intrigue": pool.intrigue and not pool.draws_people,
        "secondary": pool.secondary and pool.kind != "contraband",
    }
    for key in (key for key, is_misplaced in misplaced.items() if is_misplaced):
        message = f"A pool of kind {pool.kind} has no '{key}'."
        yield Fault((*path, key), message, "Remove it, or change the kind.", in_key=True)


def _settled_groups(index: IdIndex, ids: Iterable[str], path: Path) -> Iterator[Fault]:
    for id in sorted(index.drawn_groups.intersection(ids)):
        message = f"The group '{id}' holds a pool or role, so nothing can be drawn from it."
        yield Fault((*path, id), message, "Use a group of named people.", in_key=True)


def _template(template: Template, path: Path) -> Iterator[Fault]:
    if template.variants and not any(variant.weight for variant in template.variants.values()):
        yield Fault((*path, "variants"), "Every weight is 0.", "Raise one.")
    for id, variant in template.variants.items():
        roles = Known("role", template.roles)
        yield from roles.check_list(variant.without, (*path, "variants", id, "without"))
    forms: list[str | None] = [*template.variants] or [None]
    for form in forms:
        for name, role in template.roles_in(form).items():
            guest = role.guest
            needs_place = guest and guest.phases and not guest.place and not role.schedule
            if needs_place and len(template.places_in(form)) != 1:
                is_own = form and name in template.variants[form].roles
                here = (*path, *(("variants", form) if is_own else ()), "roles", name, "guest")
                yield Fault(here, "It is not clear where this guest attends.", "Add a 'place'.")


def _fillers(index: IdIndex) -> Iterator[Fault]:
    paths = {}
    for path, id, role in index.content.all_roles():
        paths[id] = (*path, "filled_by")
        for position, filler in enumerate(role.filled_by):
            if index.in_full(filler, path) in index.templates | index.members:
                message = f"'{filler}' is not known until the roles are filled."
                yield Fault((*paths[id], position), message, "Name a person, group, pool or role.")
        yield from _settled_groups(index, role.filled_by, paths[id])
        yield from _settled_groups(index, role.candidates, (*path, "candidates"))
    try:
        index.role_order()
    except CycleError as error:
        circle = error.args[1]
        message = f"These roles are filled by each other: {', '.join(circle[1:])}."
        yield Fault(paths[circle[0]], message, "Fill one of them from people or a pool.")
