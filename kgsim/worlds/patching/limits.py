"""Take back each edit that a live world cannot follow, and say why."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kgsim.authoring.models.claims import ClaimKind, Event
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.values import Live, Section
from kgsim.authoring.snapshot import normalised
from kgsim.core.rows import Row
from kgsim.definition.backstory import neighbours
from kgsim.worlds.excerpts import GROUPS
from kgsim.worlds.patching.dependents import without_dependents

_S = TypeVar("_S", bound=Section)
_PAST, _FIXED = "It would rewrite the past.", "It is fixed once a world is made."
_STAYS = "A live world cannot lose it."


@dataclass
class Limits:
    happened: Collection[str]
    """The ids of the claims that have been made."""
    now: int
    left_out: dict[str, str] = field(default_factory=dict)
    """The reason for each edit, by its path."""

    def allowed(self, old: Content, new: Content) -> Content:
        new = changed(normalised(new), name=old.name)
        for section in GROUPS:
            groups = getattr(new, section)
            moved = groups.keys() & old.all_groups.keys() - getattr(old, section).keys()
            self.left_out |= {f"{section}.{id}": "A group keeps its kind." for id in moved}
            new = changed(new, **{section: {id: groups[id] for id in groups.keys() - moved}})
        new = self._with_old_links(old, self._as_marked(old, new, ""))
        new = changed(new, events=list(self._events(old, new)))
        return normalised(without_dependents(old, new, self.left_out))

    def _as_marked(self, old: _S, new: _S, path: str) -> _S:
        """Each key says on its field how far it may change."""
        kept = {}
        for key, declared in type(old).model_fields.items():
            before, after, marks = getattr(old, key), getattr(new, key), declared.metadata
            if before == after:
                continue
            if Live.FIXED in marks:
                self.left_out[path + key], kept[key] = _FIXED, before
            elif isinstance(before, dict) and isinstance(after, dict):
                kept[key] = dict(self._entries(before, after, marks, path + key))
            elif isinstance(before, Section) and after is not None:
                kept[key] = self._as_marked(before, after, f"{path}{key}.")
        return changed(new, **kept)

    def _entries(self, old: Row, new: Row, marks: list[Any], path: str) -> Iterator[Any]:
        for id in old | new:
            before, after = old.get(id), new.get(id)
            if id not in new:
                reason = _STAYS if Live.GROWS in marks or Live.SETTLED in marks else None
            elif id not in old or before == after:
                reason = None
            elif Live.SETTLED in marks or _shape(before) != _shape(after):
                reason = _PAST
            elif isinstance(before, Section) and isinstance(after, Section):
                reason, after = None, self._as_marked(before, after, f"{path}.{id}.")
            else:
                reason = None
            self.left_out |= {f"{path}.{id}": reason} if reason else {}
            yield from [(id, before)] if reason else [(id, after)] * (id in new)

    def _with_old_links(self, old: Content, new: Content) -> Content:
        """A group or a place that could not be deleted keeps its members, or its ways."""
        for section in GROUPS:
            groups = dict(getattr(new, section))
            for id in getattr(old, section).keys() & groups.keys():
                had = {*old.people([id])} if f"{section}.{id}" in self.left_out else set()
                gone = sorted(new.npcs.keys() & had - {*new.people([id])})
                members = [
                    member
                    for member in groups[id].members
                    if member in new.npcs or member in new.all_groups
                ]
                groups[id] = changed(groups[id], members=[*members, *gone])
            new = changed(new, **{section: groups})
        places, near = dict(new.places), neighbours(new)
        for id, before in neighbours(old).items():
            if f"places.{id}" in self.left_out and (gone := sorted({*before} - {*near[id]})):
                places[id] = changed(places[id], adjacent=[*places[id].adjacent, *gone])
        return changed(new, places=places)

    def _events(self, old: Content, new: Content) -> Iterator[Event]:
        before, after = ({event.id: event for event in content.events} for content in (old, new))
        for id in sorted(before.keys() | after.keys()):
            was, wanted = before.get(id), after.get(id)
            has_happened = id in self.happened and not (
                was and was.every and (not wanted or wanted.every)
            )
            is_too_late = (
                wanted and not wanted.waits and wanted.at is not None and wanted.at < self.now
            )
            if was != wanted and (has_happened or is_too_late):
                self.left_out[f"events.{id}"] = (
                    "It has happened." if has_happened else "Its time has passed."
                )
                wanted = was
            if wanted:
                yield wanted


def _shape(entry: object) -> object:
    """What the stored versions of a kind's claims depend on."""
    slots = entry.slots if isinstance(entry, ClaimKind) else {}
    return {name: (slot.type, slot.fixed) for name, slot in slots.items()}
