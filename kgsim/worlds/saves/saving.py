"""Write a world out. Nodes are numbered in the order of the file, and edges go by those numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from kgsim.core.progress import Progress
from kgsim.core.rows import Row
from kgsim.graph.model import OWNING
from kgsim.graph.store import Transaction, size_of
from kgsim.graph.stored import StoredWorld
from kgsim.worlds.rewinding.rewind import Rewind
from kgsim.worlds.saves import archive

_BATCH = 2000
"""About this many ordinary rows make a line of the file, and one transaction of an import."""


def save(world: StoredWorld, file: BinaryIO, progress: Progress, tick: int | None = None) -> None:
    """As it is, or as it was after a past tick and the actions that followed it."""

    def write(transaction: Transaction) -> None:
        # The lock makes it one moment's world. Whoever is stepping it waits.
        time = world.hold(transaction)["time"]
        rewind = None if tick is None else Rewind(world, tick, transaction)
        parts = _parts(world, transaction, progress, rewind)
        archive.write(file, {"world": world.name, "time": time}, parts)

    world.store.write(write)


def _parts(
    world: StoredWorld, transaction: Transaction, progress: Progress, rewind: Rewind | None
) -> Iterator[Row]:
    numbers: dict[str, int] = {}

    def rows(name: str, **given: Any) -> Iterator[Row]:
        found = transaction.stream(f"saves/{name}", scope=world.scope, **given)
        if not rewind:
            yield from found
            return
        for row in found:
            if name != "edges":
                row["properties"] = rewind.node(row["label"], row["key"], row["properties"])
                row["type"] = rewind.owning_type(row["key"], row.get("type", ""))
            elif row["start"] in numbers and row["end"] in numbers:
                row["properties"] = rewind.edge(
                    row["type"], row["start"], row["end"], row["properties"]
                )
            else:
                continue
            if row["properties"] is not None:
                yield row
        if name == "edges":
            for start, end in rewind.positions():
                yield {"type": "AT", "start": start, "end": end, "properties": {}}

    for statement in ("anchored", "owned"):
        for label, batch in _batches(rows(statement), "label"):
            progress("Exporting", 0, 0)
            numbers.update((row["key"], len(numbers)) for row in batch)
            if statement == "anchored":
                yield {"nodes": label, "rows": [_own(row["properties"]) for row in batch]}
            else:
                found = [[numbers[r["owner"]], r["type"], _own(r["properties"])] for r in batch]
                yield {"owned": label, "rows": found}
    # An edge that someone has added to a node of their own is no part of the world.
    inside = (row for row in rows("edges", owning=OWNING) if row["end"] in numbers)
    for type, batch in _batches(inside, "type"):
        progress("Exporting", 0, 0)
        found = [[numbers[row["start"]], numbers[row["end"]], row["properties"]] for row in batch]
        yield {"edges": type, "rows": found}


def _batches(rows: Iterable[Row], key: str) -> Iterator[tuple[str, list[Row]]]:
    waiting: dict[str, list[Row]] = defaultdict(list)
    sizes: Counter[str] = Counter()
    for row in rows:
        waiting[row[key]].append(row)
        sizes[row[key]] += size_of(row["properties"])
        if row[key] == "World" or sizes[row[key]] >= _BATCH:
            del sizes[row[key]]
            yield row[key], waiting.pop(row[key])
    yield from waiting.items()


def _own(properties: Row) -> Row:
    return {
        k: value for k, value in properties.items() if k != "world" and not k.startswith("kgsim_")
    }
