"""Take back each edit that a live world cannot follow, and say why."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kgsim.authoring.models.claims import ClaimKind, Event
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.values import Section
from kgsim.definition.backstory import neighbours
from kgsim.worlds.patching.dependents import without_dependents
from kgsim.worlds.patching.stored_content import StoredContent, normalised

_S = TypeVar("_S", bound=Section)
_PAST, _FIXED = "It would rewrite the past.", "It is fixed once a world is made."
_STAYS = "A live world cannot lose it."
_GROUPS = ("groups", "households", "factions")
_FIXED_KEYS = {
    "npcs": ("player", "outlook", "tier", "movement"),
    "facts": ("salience", "lasting", "memory", "untrue", "excludes"),
    "documents": ("place", "carried_by"),
}
_FIXED_SECTIONS = ("tick", "start", "contacts", "offices", "obligations")
_CLAIM_SECTIONS = ("facts", "whereabouts", "claim_kinds", "attributes")
_NEVER_REMOVED = ("places", "variables", *_GROUPS, *_CLAIM_SECTIONS)
_LABELS = {"npcs": "NPC", "places": "POI", "claim_kinds": "ClaimKind"}
_LABELS |= dict.fromkeys(_GROUPS, "Group")
_RETIRABLE = {"lines": "Line", "documents": "Document"}


@dataclass
class Limits:
    stored: StoredContent
    now: int
    left_out: dict[str, str] = field(default_factory=dict)
    """The reason for each edit, by its path."""

    def allowed(self, new: Content) -> Content:
        old = self.stored.content
        new = changed(normalised(new), name=old.name)
        rules = self._keeping(old.rules, new.rules, "rules.", ("tier", "movement"))
        new = changed(self._keeping(old, new, "", _FIXED_SECTIONS), rules=rules)
        for section in _GROUPS:
            own = getattr(new, section)
            moved = own.keys() & old.all_groups.keys() - getattr(old, section).keys()
            self.left_out |= {f"{section}.{id}": "A group keeps its kind." for id in moved}
            new = changed(new, **{section: {id: own[id] for id in own.keys() - moved}})
        for section in _NEVER_REMOVED:
            before, after = getattr(old, section), getattr(new, section)
            gone = {id: own for id, own in before.items() if id not in after}
            self.left_out |= {f"{section}.{id}": _STAYS for id in gone}
            new = changed(new, **{section: after | gone})
        for section in (*_FIXED_KEYS, "claim_kinds", "whereabouts", "attributes"):
            new = changed(new, **{section: dict(self._entries(section, old, new))})
        new = self._with_old_links(old, new)
        new = changed(new, events=list(self._events(old, new)))
        return normalised(without_dependents(old, new, self.left_out))

    def taken_ids(self, new: Content, reactions: Collection[str]) -> Iterator[tuple[str, str]]:
        """The section and id of each new thing whose id play has given to something else."""
        old, nodes = self.stored.content, self.stored.nodes
        for section, label in (_LABELS | _RETIRABLE).items():
            had = old.all_groups if section in _GROUPS else getattr(old, section)
            for id in getattr(new, section).keys() - had.keys():
                if id in nodes[label] and not nodes[label][id].get("retired"):
                    yield section, id
        for id in new.facts.keys() - old.facts.keys():
            if id in self.stored.claims:
                yield "facts", id
        for id in (new.reactions.keys() - old.reactions.keys()).intersection(reactions):
            yield "reactions", id
        for id in {event.id for event in new.events} - {event.id for event in old.events}:
            # One that an earlier patch took out has a node with no time.
            node = nodes["Plan"].get(id) or nodes["Trigger"].get(id)
            if node.keys() & {"at", "due"} if node else id in self.stored.claims:
                yield "events", id

    def _keeping(self, old: _S, new: _S, path: str, keys: tuple[str, ...]) -> _S:
        kept = {key: getattr(old, key) for key in keys if getattr(old, key) != getattr(new, key)}
        self.left_out |= {path + key: _FIXED for key in kept}
        return changed(new, **kept)

    def _entries(self, section: str, old: Content, new: Content) -> Iterator[tuple[str, Any]]:
        for id, entry in getattr(new, section).items():
            path, before = f"{section}.{id}", getattr(old, section).get(id)
            if before is None or before == entry:
                yield id, entry
            elif section in _FIXED_KEYS:
                entry = self._keeping(before, entry, f"{path}.", _FIXED_KEYS[section])
                if section == "npcs" and not before.attributes.items() <= entry.attributes.items():
                    self.left_out[f"{path}.attributes"] = _PAST
                    entry = changed(entry, attributes=entry.attributes | before.attributes)
                yield id, entry
            elif section == "claim_kinds" and _shape(before) == _shape(entry):
                yield id, entry
            else:
                self.left_out[path] = _PAST
                yield id, before

    def _with_old_links(self, old: Content, new: Content) -> Content:
        """People stay in their groups, and places next to their neighbours."""
        for section in _GROUPS:
            groups = dict(getattr(new, section))
            for id in getattr(old, section).keys() & groups.keys():
                if gone := sorted(new.npcs.keys() & {*old.people([id])} - {*new.people([id])}):
                    self.left_out[f"{section}.{id}.members"] = f"{', '.join(gone)} cannot leave it."
                members = [
                    own for own in groups[id].members if own in new.npcs or own in new.all_groups
                ]
                groups[id] = changed(groups[id], members=[*members, *gone])
            new = changed(new, **{section: groups})
        places, near = dict(new.places), neighbours(new)
        for id, before in neighbours(old).items():
            if gone := sorted({*before} - {*near[id]}):
                self.left_out[f"places.{id}.adjacent"] = _STAYS
                places[id] = changed(places[id], adjacent=[*places[id].adjacent, *gone])
        return changed(new, places=places)

    def _events(self, old: Content, new: Content) -> Iterator[Event]:
        before, after = ({event.id: event for event in own.events} for own in (old, new))
        for id in sorted(before.keys() | after.keys()):
            was, wanted = before.get(id), after.get(id)
            has_happened = id in self.stored.claims and not (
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


def _shape(kind: ClaimKind) -> object:
    """What the stored versions of its claims depend on."""
    return {name: (slot.type, slot.fixed) for name, slot in kind.slots.items()}
