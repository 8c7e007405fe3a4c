"""What is wrong with lines, documents, cover stories and exclusions, beyond unknown ids."""

from collections.abc import Iterator, Mapping

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.claims import CoverStory
from kgsim.authoring.models.dialogue import Grant, Line
from kgsim.authoring.validity.id_index import IdIndex, Known
from kgsim.core.ids import BUILT_IN_SLOTS


def faults(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for id, line in content.lines.items():
        yield from _line(index, line, ("lines", id))
    for id, document in content.documents.items():
        yield from _slots(index, document.grants, ("documents", id, "grants"))
        if document.place in content.everyone and document.place not in content.homes:
            message = f"'{document.place}' has no home for it to lie in."
            yield Fault(("documents", id, "place"), message, "Give them one, or use 'carried_by'.")
    for path, _, person in content.all_people():
        yield from _slots(index, person.cover_story, (*path, "cover_story"))
    for path, _, role in content.all_roles():
        yield from _slots(index, role.cover_story, (*path, "cover_story"))
    yield from _exclusions(index)


def _line(index: IdIndex, line: Line, path: Path) -> Iterator[Fault]:
    yield from _slots(index, line.grants, (*path, "grants"))
    if line.holds_a_claim and not (line.grants or line.about or line.cue == ["unprompted"]):
        message = (
            "{claim} stands for what a line grants or is about, or for whatever is volunteered."
        )
        yield Fault((*path, "text"), message, "Add 'grants', 'about' or 'cue: unprompted'.")
    lines = index.content.lines
    for number, reply in line.replies.items():
        mine, theirs = line.speaker, lines.get(reply.line, line).speaker
        are_named = mine and theirs and index.content.everyone.keys() >= {*mine, *theirs}
        if are_named and {*(mine or ())}.isdisjoint(theirs or ()):
            message = f"'{reply.line}' is somebody else's line."
            yield Fault((*path, "replies", number, "line"), message, "Give both one speaker.")
    if line.lie and not line.grants:
        yield Fault((*path, "lie"), "This lie grants nothing.", "Add 'grants'.", in_key=True)
    if line.cue == ["unprompted"] and line.requires.listener_knows:
        message = "Someone who speaks unprompted cannot tell what the listener knows."
        yield Fault((*path, "requires", "listener_knows"), message, "Change the cue.", in_key=True)


def _slots(index: IdIndex, stated: Mapping[str, Grant | CoverStory], path: Path) -> Iterator[Fault]:
    for claim, statement in stated.items():
        if kind := index.kind_of(claim, path):
            yield from Known("slot", kind.slots).check_keys(
                statement.slots, (*path, claim, "slots")
            )


def _exclusions(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for key, attribute in content.attributes.items():
        path = ("attributes", key, "exclusive")
        if attribute.values:
            yield from Known("value", attribute.values).check_list(attribute.exclusive, path)
        if len(set(attribute.exclusive)) == 1:
            yield Fault(path, "One value has nothing to exclude.", "List two or more.")
    for id, fact in content.facts.items():
        if id in fact.excludes:
            yield Fault(("facts", id, "excludes", id), "A fact cannot exclude itself.")
    for id, slots in BUILT_IN_SLOTS.items():
        kind = content.claim_kinds.get(id)
        if kind and {name: slot.type for name, slot in kind.slots.items()} != slots:
            message = f"The kind '{id}' is built in, with the slots {' and '.join(slots)}."
            yield Fault(("claim_kinds", id), message, "Keep those, or choose another id.", True)
