"""Read a part of a world file, and check it among the parts of a world that it refers to."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from kgsim.authoring.document import Fault, MarkedDict, locate
from kgsim.authoring.loading import typed
from kgsim.authoring.models.abilities import Abilities
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed, mentions
from kgsim.authoring.models.values import read_text
from kgsim.authoring.reading.sources import SourceReader
from kgsim.authoring.reading.validation import validate
from kgsim.authoring.validity import consistency
from kgsim.authoring.validity.references import ONE_PERSON
from kgsim.core.clock import format_moment
from kgsim.core.errors import ContentError, first_few
from kgsim.core.sources import Source
from kgsim.core.wording import GAP
from kgsim.speech.messages import parsed

BY_ID = (
    "npcs", "places", "groups", "households", "factions", "facts", "claim_kinds", "lines",
    "documents", "reactions", "variables", "cases", "personas",
)  # fmt: skip
_SECTIONS = (*BY_ID, "ties", "events")
_ONE_SET_OF_IDS = (
    "npcs",
    "places",
    "groups",
    "households",
    "factions",
    "facts",
    "whereabouts",
    "personas",
)
_MOST_MEMBERS = 6
_FOR_SEEDING = ("template", "patterns", "bonded_to", "from_district")


def joined(older: Content, newer: Content) -> dict[str, Any]:
    """The sections that can grow, with what both have in them."""
    # The newer events come first, so that a fault's path is also one in the fragment.
    lists = {"ties": [*newer.ties, *older.ties], "events": [*newer.events, *older.events]}
    return {name: getattr(older, name) | getattr(newer, name) for name in BY_ID} | lists


@dataclass(frozen=True)
class Fragment:
    content: Content
    document: MarkedDict

    @classmethod
    def read(cls, source: Source) -> "Fragment":
        reader = SourceReader()
        document = typed(source, reader)[0]
        content, faults = validate(Content, document)
        fix = f"A fragment may hold {', '.join(_SECTIONS)}."
        faults += [
            Fault([key], f"'{key}' cannot be added to a world.", fix, in_key=True)
            for key in document.keys() & Content.model_fields.keys() - {*_SECTIONS}
        ]
        problems = [*reader.problems, *(locate(document, fault) for fault in faults)]
        if problems or not content:
            raise ContentError(problems)
        if not any(getattr(content, section) for section in _SECTIONS):
            raise ContentError([document.mark.problem("There is nothing to add.", fix)])
        return cls(content, document)

    def among(self, context: Content) -> Content:
        """With the context, and so with the world's rules and its time as the start."""
        return changed(context, **joined(context, self.content))

    def faults(self, context: Content, removed: Collection[str]) -> list[Fault]:
        if taken := first_few(self._taken_ids(context, removed)):
            return taken
        whole = self.among(context)
        found = first_few(fault for fault in consistency.faults(whole) if self._holds(fault))
        return [*(_without_roles(fault, whole) for fault in found), *self._out_of_reach(whole)]

    def _holds(self, fault: Fault) -> bool:
        """The context is only a sketch, so faults in it mean nothing."""
        section, key, *_ = *fault.path, None, None
        if section in ("events", "ties"):
            return isinstance(key, int) and key < len(getattr(self.content, str(section)))
        return section in BY_ID and key in getattr(self.content, str(section))

    def _taken_ids(self, context: Content, removed: Collection[str]) -> Iterator[Fault]:
        shared = {id for section in _ONE_SET_OF_IDS for id in getattr(context, section)}
        claims = {*context.facts, *context.whereabouts, *(event.id for event in context.events)}
        message, fix = "The world already has something with the id '{}'.", "Choose another id."
        for section in BY_ID:
            taken = shared if section in _ONE_SET_OF_IDS else set(getattr(context, section))
            for id in getattr(self.content, section):
                if section == "npcs" and id in removed:
                    restore = f"They were removed: `do restore {id}` brings them back."
                    yield Fault([section, id], message.format(id), restore, in_key=True)
                elif id in taken or (section == "facts" and id in claims):
                    yield Fault([section, id], message.format(id), fix, in_key=True)
        for position, event in enumerate(self.content.events):
            if event.id in claims:
                yield Fault(["events", position, "id"], message.format(event.id), fix)

    def _out_of_reach(self, whole: Content) -> Iterator[Fault]:
        """What a world file could say, and an addition cannot."""
        added = self.content
        for position, event in enumerate(added.events):
            if event.at is not None and event.at < whole.start:
                message = f"That has passed: it is {format_moment(whole.start)}."
                yield Fault(["events", position, "at"], message, "Give a time from now on.")
        for found in (found for found in mentions(added) if found.sort in ("prose", "message")):
            for gap in sorted(whole.all_groups.keys() & set(GAP.findall(found.id))):
                message = f"Text in a fragment cannot name a group or a role, such as '{gap}'."
                yield Fault(found.path, message, "Write a name in its place.")
        for id, npc in added.npcs.items():
            for key in (key for key in _FOR_SEEDING if getattr(npc, key)):
                yield Fault(["npcs", id, key], "This is only for seeding.", "Remove it.", True)
        for id, fact in added.facts.items():
            if set(fact.excludes) - added.facts.keys():
                message = "A fact can exclude only one that is added with it."
                yield Fault(["facts", id, "excludes"], message, "Add the two together.")
        for section in ("groups", "households", "factions"):
            for id, group in getattr(added, section).items():
                keys = [key for key in Abilities.model_fields if getattr(group, key) is not None]
                if keys and set(whole.people([id])) - added.npcs.keys():
                    message = "A new group cannot change people who are in the world already."
                    yield Fault([section, id, keys[0]], message, "Use `do alter`.", in_key=True)


def _without_roles(fault: Fault, whole: Content) -> Fault:
    """A live world knows a filled role only as a group."""
    if fault.fix == ONE_PERSON and fault.unknown in whole.all_groups:
        members = ", ".join(whole.people([fault.unknown])[:_MOST_MEMBERS])
        return fault._replace(
            fix=f"In a fragment it is a group. Name one of its members: {members}."
        )
    return fault


def words_in(value: Any) -> set[str]:
    """All that might be an id. `ada.job` and `poi.inn` mention `ada` and `inn` too."""
    if isinstance(value, str):
        text = read_text(value).strip()
        whole = (text, *(gap.name for gap in (parsed(text).gaps if "{" in text else ())))
        return {*whole, *(one.rpartition(".")[0] for one in whole), text.partition(".")[2]} - {""}
    items = [*value, *value.values()] if isinstance(value, dict) else value
    return set().union(*map(words_in, items)) if isinstance(items, list) else set()
