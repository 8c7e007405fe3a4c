"""Make a world from a save. Each label, edge and property is held to the model before use."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from kgsim.core.progress import Progress
from kgsim.core.rows import Row
from kgsim.graph import conformity, migrations
from kgsim.graph.model import OWNING
from kgsim.graph.store import Store
from kgsim.graph.stored import StoredWorld
from kgsim.seeding.recipe import checked_name
from kgsim.worlds.drafts import NAME_OR_REPLACE, Draft, must_be_free
from kgsim.worlds.saves import archive


def restore(
    store: Store, path: Path, name: str | None, replace: bool, progress: Progress
) -> StoredWorld:
    progress("Checking the save", 0, 0)
    header = archive.check(path)
    name = checked_name(str(header.get("world", "")) if name is None else name)
    if not replace:
        must_be_free(store, name, *NAME_OR_REPLACE)
    draft, parts = Draft(store, name), archive.parts(path)
    loader = _Loader(draft, path)
    with draft.building(loader.world(next(parts, {})), replace, progress) as node:
        loader.keys.append(node)
        for part in parts:
            progress("Importing", 0, 0)
            loader.load(part)
        loader.require(loader.essentials == _ESSENTIALS, "a part of the world is missing")
    return StoredWorld.open(store, name)


_ESSENTIALS = {
    ("Recipe", "recipe"),
    ("Script", "script"),
    ("Script", "society"),
    ("Script", "stage"),
}


class _Loader:
    def __init__(self, draft: Draft, path: Path) -> None:
        self._draft, self._path = draft, path
        self.keys: list[str] = []
        self.essentials: set[tuple[str, str]] = set()
        self._labels: list[str] = []

    def require(self, holds: object, cause: str) -> None:
        if not holds:
            raise archive.damaged(self._path, cause)

    def world(self, part: Row) -> Row:
        rows = part.get("rows")
        self.require(
            part.get("nodes") == "World" and isinstance(rows, list) and len(rows) == 1,
            "it holds no world",
        )
        (world,) = self._nodes("World", part["rows"], is_anchored=True)
        migrations.must_be_readable(world["format"], f"The world in '{self._path}'")
        return world

    def load(self, part: Row) -> None:
        loaders: dict[str, Callable[[str, list[Any]], None]] = {
            "nodes": self._anchored,
            "owned": self._owned,
            "edges": self._edges,
        }
        sort = next((sort for sort in loaders if isinstance(part.get(sort), str)), "")
        self.require(sort and isinstance(part.get("rows"), list), "a line is of no known sort")
        loaders[sort](part[sort], part["rows"])

    def _anchored(self, label: str, rows: list[Any]) -> None:
        self.require(label != "World", "it holds two worlds")
        nodes = self._nodes(label, rows, is_anchored=True)
        self.essentials |= _ESSENTIALS & {(label, node["id"]) for node in nodes}
        self.keys += self._run("saves/make_anchored", label=label, rows=nodes)[0]["keys"]

    def _owned(self, label: str, rows: list[Any]) -> None:
        self._must_be_triples(rows)
        for owner, type, _ in rows:
            ends = (self._label(owner), label)[:: -1 if type == "VERSION_OF" else 1]
            self.require(
                type in OWNING and conformity.edge_fits(ends[0], type, ends[1], {}),
                "an edge is not in the model",
            )
        nodes = self._nodes(label, [row[2] for row in rows], is_anchored=False)
        given = [[self.keys[owner], type, node] for owner, type, node in rows]
        made = dict(self._run("saves/make_owned", label=label, rows=given)[0]["keys"])
        self.require(len(made) == len(nodes), "two nodes have one id")
        self.keys += [made[node["id"]] for node in nodes]

    def _edges(self, type: str, rows: list[Any]) -> None:
        self._must_be_triples(rows)
        for start, end, properties in rows:
            fits = conformity.edge_fits(self._label(start), type, self._label(end), properties)
            self.require(fits, "an edge is not in the model")
        given = [[self.keys[start], self.keys[end], properties] for start, end, properties in rows]
        self._run("load/edges", type=type, rows=given)

    def _nodes(self, label: str, rows: list[Any], is_anchored: bool) -> list[Row]:
        fits = all(conformity.saved_node_fits(label, row, is_anchored) for row in rows)
        self.require(fits and rows, "a node is not in the model")
        self._labels += [label] * len(rows)
        return rows

    def _must_be_triples(self, rows: list[Any]) -> None:
        self.require(
            all(isinstance(row, list) and len(row) == 3 for row in rows), "a row is malformed"
        )

    def _label(self, number: Any) -> str:
        self.require(type(number) is int and 0 <= number < len(self.keys), "an edge leads nowhere")
        return str(self._labels[number])

    def _run(self, statement: str, **given: Any) -> list[Row]:
        draft = self._draft
        return draft.write(
            lambda tx: tx.run(statement, scope=draft.scope, world=draft.name, **given)
        )
