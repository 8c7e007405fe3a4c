"""Load a source whole, or report all that is wrong with it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kgsim.authoring import consistency
from kgsim.authoring.contact_files import read_contacts
from kgsim.authoring.content import Content
from kgsim.authoring.document import Fault, MarkedDict, locate
from kgsim.authoring.limits import MAX_NPCS, TOO_MANY_NPCS
from kgsim.authoring.mentions import changed
from kgsim.authoring.merging import overlay
from kgsim.authoring.salvage import Salvage
from kgsim.authoring.sources import SHIPPED, Source, SourceReader, find
from kgsim.authoring.validation import validate
from kgsim.errors import ContentError, Problem

_NOT_DRAWN_FROM = {
    "about", "documents", "events", "lines", "name", "obligations", "phrases", "reactions", "rules",
    "ties", "version",
}  # fmt: skip


@dataclass(frozen=True)
class Manuscript:
    """Content, with the document that says where each part of it was typed."""

    content: Content
    document: MarkedDict


def load(source: Source) -> Content:
    return read(source).content


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Reading makes millions of objects and no garbage, so looking for some only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def read(source: Source) -> Manuscript:
    manuscript, problems = examine(source)
    if problems or not manuscript:
        raise ContentError(problems)
    return manuscript


@_without_collecting()
def examine(source: Source) -> tuple[Manuscript | None, list[Problem]]:
    """Every problem, and the content less its faulty parts if seeds would draw the same from it."""
    path = find(source)
    reader = SourceReader()
    document = _with_defaults(reader.read(path), path)
    npcs = document.get("npcs")
    if isinstance(npcs, dict) and len(npcs) > MAX_NPCS:
        raise ContentError([locate(document, Fault(["npcs"], TOO_MANY_NPCS))])
    content, faults = validate(Content, document)
    problems = [*reader.problems, *(locate(document, fault) for fault in faults)]
    salvage = Salvage(document, reader.unread_words)
    if not (content := content or salvage.rest(Content, faults)):
        return None, problems
    faults = list(consistency.faults(content))
    problems += salvage.independent(faults)
    if not npcs and not problems:
        return None, [
            document.mark.problem("The world has nobody in it.", "Add people under 'npcs'.")
        ]
    if content.contacts and isinstance(npcs, dict):
        try:
            people = {*content.everyone, *salvage.lost_entries("npcs"), *reader.unread_words}
            content = changed(content, contacts=read_contacts(content.contacts, document, people))
        except ContentError as error:
            problems += error.problems
    if not problems:
        return Manuscript(content, document), []
    rest = salvage.rest(Content, faults) if faults else content
    is_drawn_alike = bool(npcs) and not reader.unread_words and salvage.sections <= _NOT_DRAWN_FROM
    if rest and is_drawn_alike and not any(consistency.faults(rest)):
        return Manuscript(changed(rest, contacts=None), document), problems
    return None, problems


def _with_defaults(document: MarkedDict, path: Path) -> MarkedDict:
    built_in = SourceReader().read(SHIPPED / "built-in.yaml")
    own_kinds = document.get("claim_kinds")
    for id, kind in built_in["claim_kinds"].items():
        own = own_kinds.get(id) if isinstance(own_kinds, dict) else None
        if isinstance(own, dict) and own.get("text") and isinstance(own.get("slots"), dict):
            _keep_slots(kind, own["slots"])
    merged: MarkedDict = overlay(built_in, document)
    if merged.get("name") is None:
        name = path.resolve().name if path.is_dir() else path.stem
        merged.put("name", name, (document.mark, document.mark))
    return merged


def _keep_slots(kind: MarkedDict, kept: dict[str, object]) -> None:
    """A built-in kind that is given new text and new slots has only those slots."""
    for name in kind["slots"].keys() - kept.keys():
        del kind["slots"][name]
    for role in ("kills", "culprit", "victim"):
        if kind.get(role) not in kept:
            kind.pop(role, None)
