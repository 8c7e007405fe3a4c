"""Turn a world's nodes and edges, as they stream past, into those of an earlier moment.

What was made since is left out, and the journal has what was overwritten. A belief and a tie need
no journal, since each follows from its evidence or its shifts.
"""

from collections.abc import Iterator

from kgsim.core.cursors import Cursor
from kgsim.core.rows import Key, Row
from kgsim.graph.model import NODES
from kgsim.graph.past import as_first_found
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.worlds.saves.saving import Present

_WITH_JOURNALED_EDGES = ("NPC", "POI", "Line")


class Rewind(Present):
    """Ask it about every node first, and then about the edges between those that it kept."""

    def __init__(self, world: StoredWorld, cursor: Cursor, transaction: Transaction) -> None:
        self._at, self._actions = world.time_of(cursor.tick), cursor.actions
        given = {"scope": world.scope, "at": self._at, "actions": self._actions}
        turns = transaction.stream("past/overwritten", **given, only_amendments=False)
        self._earlier = earlier = as_first_found(turns)
        clock = {"tick": cursor.tick, "time": self._at, "actions": self._actions}
        earlier["World"]["world"] = earlier["World"].get("world", {}) | clock
        earlier["TRUSTS"] = {r["id"]: r["values"] for r in transaction.run("past/ties", **given)}
        beliefs = transaction.run("past/beliefs", **given)
        self._beliefs = {row["key"]: row["values"] or {} for row in beliefs}
        self._bases = {row["basis"] for row in beliefs}
        # As they go past.
        self._ids: dict[Key, str] = {}
        self._places: dict[str, Key] = {}
        self._whereabouts: dict[Key, str | None] = {}

    def node(self, label: str, key: Key, properties: Row) -> Row | None:
        """Its properties at the time, or None if it did not exist yet."""
        if self._is_later(properties, *NODES[label].made):
            return None
        changes = self._earlier[label].get(properties["id"], {}) | self._beliefs.get(key, {})
        if label in _WITH_JOURNALED_EDGES:
            self._ids[key] = properties["id"]
        if label == "POI":
            self._places[properties["id"]] = key
        if label == "NPC" and "place" in changes:  # which stands for the edge `AT`
            self._whereabouts[key] = changes.pop("place")
        return _changed(properties, changes)

    def owning_type(self, key: Key, type: str) -> str:
        """That of the edge along which a node was found at the time."""
        return "RESTS_ON" if key in self._bases else type

    def edge(self, type: str, start: Key, end: Key, properties: Row) -> Row | None:
        """Its properties at the time, or None if it did not exist then."""
        changes = {}
        if type in self._earlier:
            id = f"{self._ids[start]}/{properties.get('number', self._ids[end])}"
            changes = dict(self._earlier[type].get(id, {}))
        if self._is_later(properties, "dropped_at", "dropped_by"):
            changes |= {"dropped_at": None, "dropped_by": None}
        is_new = changes.pop("is_new", False) or (type == "AT" and start in self._whereabouts)
        then = _changed(properties, changes)
        return None if is_new or self._is_later(then, "at", "action") else then

    def lost_edges(self) -> Iterator[tuple[str, Key, Key]]:
        """From each person who may have moved since, to the place where they were."""
        for key, place in self._whereabouts.items():
            if place is not None:
                yield "AT", key, self._places[place]

    def _is_later(self, properties: Row, time: str, action: str) -> bool:
        at, number = properties.get(time, self._at), properties.get(action, 0)
        return bool(at > self._at or number > self._actions)


def _changed(properties: Row, changes: Row) -> Row:
    if not changes:
        return properties  # which is most of a world
    return {name: value for name, value in (properties | changes).items() if value is not None}
