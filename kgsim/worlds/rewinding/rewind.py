"""Turn a world's nodes and edges, as they stream past, into those of a past tick."""

from collections.abc import Iterator

from kgsim.core.rows import Key, Row
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions.examinations import examined
from kgsim.worlds.rewinding import bookkeeping
from kgsim.worlds.saves.saving import Present

_BEGINS = {"Belief": "since", "Obligation": "made_at", "Plan": "", "Meetings": ""}
"""The property that says when a node came to be, where it is not `at`. Content has none."""


class Rewind(Present):
    """Ask it about every node first, and then about the edges between those that it kept."""

    def __init__(self, world: StoredWorld, tick: int, transaction: Transaction) -> None:
        self._at = world.time_of(tick)
        self._world = world = world.at(self._at)
        then = WorldAt(world, self._at, f"t{tick}")
        past, given = Worlds.of(transaction, then), {"scope": world.scope, "at": self._at}

        (clock,) = transaction.run("rewind/clock", **given)
        is_recorded = clock["journal_from"] is None or clock["journal_from"] <= self._at
        read = bookkeeping.from_the_journal if is_recorded else bookkeeping.unrecorded
        self._earlier = read(past, then)
        own = self._earlier["World"].setdefault("world", {})
        own |= {"tick": tick, "time": self._at, "actions": clock["actions"]}

        beliefs = transaction.run("rewind/beliefs", **given)
        self._bases = {row["basis"] for row in beliefs}
        self._nodes: dict[Key, Row | None] = {}
        for row in (*beliefs, *past.write("rewind/nodes", scope=world.scope)):
            self._nodes[row["key"]] = row["values"] and row["values"] | (
                self._nodes.get(row["key"]) or {}
            )
        self._edges = {
            (row["type"], row["start"], row["end"]): row["values"]
            for row in transaction.run("rewind/edges", **given)
        }
        self._examined = {(player, paper["id"]) for _, player, paper in examined(world, self._at)}
        # By key, as they go past.
        self._people: dict[Key, Row] = {}
        self._documents: dict[Key, str] = {}
        self._places: dict[str, Key] = {}

    def node(self, label: str, key: Key, properties: Row) -> Row | None:
        """Its properties at the time, or None if it did not exist yet."""
        changes = self._nodes.get(key, {})
        if changes is None or properties.get(_BEGINS.get(label, "at"), self._at) > self._at:
            return None
        if properties.get("added_at", self._at) > self._at:
            return None
        earlier = self._earlier[label].get(properties["id"], {})
        if label in ("Belief", "Evidence") and not (changes or earlier):
            return properties  # which is most of a world
        then = properties | changes | earlier | self._unended(label, properties)
        if label == "NPC":
            self._people[key] = dict(then)
            then.pop("place", None)
        elif label == "POI":
            self._places[then["id"]] = key
        elif label == "Document":
            self._documents[key] = then["id"]
        return _without_nulls(then)

    def owning_type(self, key: Key, type: str) -> str:
        """That of the edge along which a node was found at the time."""
        return "RESTS_ON" if key in self._bases else type

    def edge(self, type: str, start: Key, end: Key, properties: Row) -> Row | None:
        """Its properties at the time, or None if it did not exist then."""
        if (type, start, end) in self._edges:
            values = self._edges[type, start, end]
            return values and _without_nulls(values)
        match type:
            case "AT" if "place" in self._people[start]:
                return None
            case "EXAMINED" if (
                self._people[start]["id"],
                self._documents[end],
            ) not in self._examined:
                return None
            case "WENT":
                return self._detour(self._people[start], properties)
            case "HOLDS":
                began = properties["since"]
            case "SCHEDULED":  # which holds from the second after it was taken up
                began = properties.get("since", self._at) - 1
            case _:
                began = properties.get("at", properties.get("added_at", self._at))
        if began > self._at:
            return None
        is_dropped_later = properties.get("dropped_at", self._at) > self._at
        return _without_nulls(properties | {"dropped_at": None}) if is_dropped_later else properties

    def lost_edges(self) -> Iterator[tuple[str, Key, Key]]:
        """From each person who may have moved since, to the place where they were."""
        for key, person in self._people.items():
            if person.get("place") is not None:
                yield "AT", key, self._places[person["place"]]

    def _unended(self, label: str, node: Row) -> Row:
        """Undo an ending that came later."""
        at = self._at
        match label:
            case "NPC" if node.get("died_at", at) > at:
                return {"died_at": None}
            case "Obligation" if node.get("resolved_at", at) > at:
                return {"resolved_at": None, "outcome": None}
            case "Contradiction" if node["open_until"] > at:
                return {"open_until": node["at"] + self._world.rules["contradiction_lasts"]}
            case "Chain":
                return {"done": [step for step in node["done"] if step <= at]}
        return {}

    def _detour(self, person: Row, detour: Row) -> Row | None:
        latest = person.get("detours") or 0
        if detour["number"] > latest:
            return None
        # One that was under way may have been cut short since. It was to end at their next move.
        is_under_way = detour["number"] == latest and detour.get("until", self._at) > self._at + 1
        if is_under_way and person.get("died_at") is None:
            return _without_nulls(detour | {"until": person.get("moves_at")})
        return detour


def _without_nulls(properties: Row) -> Row:
    return {name: value for name, value in properties.items() if value is not None}
