"""How the nodes, edges and knowledge of two contents differ."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.people import Npc
from kgsim.authoring.snapshot import canonical, snapshot
from kgsim.core.rows import Key, Row
from kgsim.definition import events
from kgsim.definition.behaviour import BehaviourConfig
from kgsim.definition.events import Occurrence
from kgsim.definition.society import Society
from kgsim.definition.world import Definition
from kgsim.graph.model.kinds import Edge
from kgsim.seeding.knowledge import Known, Standing
from kgsim.worlds.edges import Link, edges
from kgsim.worlds.patching.added_people import with_added_people
from kgsim.worlds.patching.stored_content import StoredContent
from kgsim.worlds.rows import first_due, town_nodes

_LABELS = ("NPC", "POI", "Group", "ClaimKind", "Slot", "Line", "Document", "Plan", "Trigger")
_NOT_FROM_CONTENT = {"number", "kind", "moves_at", "asleep", "fired", "factions"}
_WHEN_GONE: dict[str, Row] = {
    **{label: {"retired": True} for label in ("NPC", "Line", "Document")},
    "Plan": {"at": None},
    "Trigger": {"due": None},
    "Slot": {"options": [], "words": [], "keys": [], "weights": []},
}
_REMOVABLE = ("rules", "phrases", "covers", "reactions", "homes", "natures", "reports_to", "cases")
_LISTED_BY_ID = (
    "npcs", "places", "groups", "households", "factions", "facts", "attributes", "whereabouts",
    "claim_kinds", "reactions", "lines", "documents", "traits", "archetypes", "profiles",
    "variables", "rules", "phrases", "events", "cases",
)  # fmt: skip


@dataclass(frozen=True)
class Difference:
    stored: StoredContent
    edited: Content
    now: int
    has_player: bool
    added_people: dict[str, Row]

    @cached_property
    def old(self) -> Content:
        return with_added_people(self.stored.content, self.added_people)

    @cached_property
    def new(self) -> Content:
        return with_added_people(self.edited, self.added_people)

    def listed(self, but_for: Collection[str]) -> dict[str, list[str]]:
        """The paths of what is `added`, `changed` and `removed`, ignoring some edits."""
        old, new = _by_path(self.stored.content), _by_path(self.edited)
        return {
            "added": sorted(new.keys() - old.keys()),
            "changed": sorted(
                path
                for path in old.keys() & new.keys()
                if _differs(path, old[path], new[path], but_for)
            ),
            "removed": sorted(old.keys() - new.keys()),
        }

    @cached_property
    def definitions(self) -> tuple[Definition, Definition]:
        return Definition.of(self.old), Definition.of(self.new)

    @cached_property
    def plans(self) -> list[Occurrence]:
        """Those that are yet to happen."""
        return [p for p in events.planned(self.new) if p["event"]["id"] not in self.stored.claims]

    @cached_property
    def _rows(self) -> list[dict[str, dict[str, Row]]]:
        """The old and the new, by label and id."""
        coming = [p for p in events.planned(self.old) if p["event"]["id"] not in self.stored.claims]
        found = []
        for content, known, plans in zip(
            (self.old, self.new), self.definitions, (coming, self.plans), strict=True
        ):
            nodes = town_nodes(changed(content, contacts=None), known, plans, self.has_player)
            found.append({label: {row["id"]: row for row in nodes[label]} for label in _LABELS})
        return found

    def new_nodes(self) -> dict[str, list[Row]]:
        found = {
            label: [row for id, row in rows.items() if id not in self.stored.nodes[label]]
            for label, rows in self._rows[1].items()
        }
        waiting = self.definitions[1].society.waiting
        found["Trigger"] = [
            row | {"due": first_due(waiting.get(row["id"]), self.now)} for row in found["Trigger"]
        ]
        found["NPC"] = [
            row | {"moves_at": self.now} if row["moves_at"] is not None else row
            for row in found["NPC"]
        ]
        return found

    def amendments(self, label: str) -> Iterator[tuple[Key, Row, Row]]:
        """Each node's key, its properties and the wanted ones. What play has changed is kept."""
        old, new = (rows[label] for rows in self._rows)
        for id, node in self.stored.nodes[label].items():
            if id in old and id not in new:
                wanted = _WHEN_GONE.get(label, {})
            elif id in new and id not in old:  # an earlier patch had taken it out
                returning = {} if label == "NPC" else new[id]
                wanted = {
                    key: own for key, own in returning.items() if key not in _NOT_FROM_CONTENT
                }
                wanted |= {"retired": None}
            else:
                was, now = old.get(id, {}), new.get(id, {})
                keys = (was.keys() | now.keys()) - _NOT_FROM_CONTENT
                edited = (key for key in keys if was.get(key) != now.get(key))
                is_play = label in ("NPC", "Trigger")
                wanted = {k: now.get(k) for k in edited if not is_play or node.get(k) == was.get(k)}
                if node.get("volunteers"):  # they may have a line that play has added
                    wanted.pop("volunteers", None)
                if joined := {*now.get("factions", ())} - {*node.get("factions", ())}:
                    wanted["factions"] = sorted({*joined, *node.get("factions", ())})
            yield self.stored.keys[label][id], node, wanted

    def keys_changed_in_play(self) -> Iterator[str]:
        """The paths of the edits to people that `amendments` passes over."""
        old, new = (rows["NPC"] for rows in self._rows)
        for id in old.keys() & new.keys():
            node = self.stored.nodes["NPC"][id]
            for key in (old[id].keys() | new[id].keys()) & Npc.model_fields.keys():
                was, wanted = old[id].get(key), new[id].get(key)
                if was != wanted and node.get(key) not in (was, wanted):
                    yield f"npcs.{id}.{key}"

    def new_edges(self) -> Iterator[tuple[type, Edge, list[Link]]]:
        """Ties and schedules only of newcomers, since those of others have a past."""
        known, people = self.stored.nodes, self.stored.nodes["NPC"].keys()
        for (start, edge, before), (_, _, links) in zip(
            edges(self.old), edges(self.new), strict=True
        ):
            had = {link[:2] for link in before}
            # Whoever comes back after an earlier patch still has their edges.
            back = people - self.old.npcs.keys()
            links = [link for link in links if link[:2] not in had and back.isdisjoint(link[:2])]
            if edge.type in ("TRUSTS", "SCHEDULED", "LIES_AT", "CAN_GARBLE"):
                ends = known[start.__name__], known[edge.end]
                is_one_sided = edge.type == "SCHEDULED"
                links = [
                    own
                    for own in links
                    if own[0] not in ends[0] or not (is_one_sided or own[1] in ends[1])
                ]
            yield start, edge, links

    @cached_property
    def knowledge(self) -> dict[str, Known]:
        """What people now start out knowing, and did not before."""
        before = Standing(self.old).everyone()
        return {
            id: {claim: grant for claim, grant in known.items() if claim not in before.get(id, {})}
            for id, known in Standing(self.new).everyone().items()
        }

    def scripts(self, current: Definition, action: int) -> Iterator[Row]:
        """`Script` nodes, with just the entries that differ."""
        old, new = self.definitions
        parts = {
            "script": (old.script, new.script),
            "society": (old.society, _with_added_members(new.society, current.society)),
            "stage": (old.behaviour, _with_added_ways(new.behaviour, current.behaviour)),
        }
        for name, pair in parts.items():
            was, now = (json.loads(snapshot(part, {"lines", "documents"})) for part in pair)
            changes = {}
            for section in was.keys() | now.keys():
                before, after = was.get(section, {}), now.get(section, {})
                # The past, or people whom play has added, may still need the other sections.
                ids = after.keys() | (before.keys() if section in _REMOVABLE else ())
                changes[section] = {
                    id: after.get(id) for id in ids if before.get(id) != after.get(id)
                }
            yield {"id": f"{name}/{action}", "name": name, "definition": canonical(changes)}


def _with_added_members(new: Society, current: Society) -> Society:
    members = {id: sorted({*own, *current.members.get(id, ())}) for id, own in new.members.items()}
    return changed(new, members=members)


def _with_added_ways(new: BehaviourConfig, current: BehaviourConfig) -> BehaviourConfig:
    places = {
        id: changed(own, adjacent=sorted({*own.adjacent, *current.places.get(id, own).adjacent}))
        for id, own in new.places.items()
    }
    return changed(new, places=places)


def _differs(path: str, old: object, new: object, but_for: Collection[str]) -> bool:
    if path in but_for or old == new:
        return False
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return True
    keys = old.keys() | new.keys()
    return any(_differs(f"{path}.{key}", old.get(key), new.get(key), but_for) for key in keys)


def _by_path(content: Content) -> Row:
    sections = json.loads(snapshot(content))
    sections["events"] = {event["id"]: event for event in sections.get("events", ())}
    found = {
        f"{name}.{id}": own for name in _LISTED_BY_ID for id, own in sections.pop(name, {}).items()
    }
    return found | {name: own for name, own in sections.items() if name not in ("about", "version")}
