"""Rows of the log as records."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kgsim.core import draws
from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld
from kgsim.questions import contradictions, to_records
from kgsim.records import LogEntry

_COPIED = ("place", "npc", "told_by", "changed", "outcome", "said_to", "line", "document")
_ONE_WORD_IN = 3


def entries(world: StoredWorld, rows: Iterable[Row]) -> Iterator[LogEntry]:
    for row in rows:
        if row["kind"] == "contradiction":
            yield from _contradiction(world, row)
        elif row["kind"] == "wish":
            text = f"{world.names[row['npc']]} wants to go to {world.names[row['place']]}"
            yield _entry(world, row | {"text": text})
        elif row["kind"] == "move":
            yield _move(world, row)
        else:
            yield _entry(world, row)


def _move(world: StoredWorld, row: Row) -> LogEntry:
    name, origin, place = (world.names.get(row[key]) for key in ("npc", "origin", "place"))
    way = f"went from {origin} to {place}" if origin else f"came to {place}"
    entry = _entry(world, row | {"text": f"{name} {way if place else f'left {origin}'}"})
    return replace(entry, slots={"origin": row["origin"]} if origin else {})


def _entry(world: StoredWorld, row: Row) -> LogEntry:
    claim = row.get("claim")
    text = to_records.text(claim, row["values"], world.names) if claim else row["text"]
    if conclusion := row.get("conclusion"):
        text = f'{conclusion} ("{text}")'
    is_faint = row["kind"] == "overheard" and row.get("grade") in (None, "suspects")
    return LogEntry(
        at=row["at"],
        kind=row["kind"],
        text=muffled(text, world.seed, row["at"]) if is_faint else text,
        claim=claim["id"] if claim else row.get("about"),
        slots=to_records.slots(claim, row["values"]) if claim else {},
        **{key: row.get(key) for key in _COPIED},
    )


def _contradiction(world: StoredWorld, row: Row) -> Iterator[LogEntry]:
    found = contradictions.record(world, row["found"])
    text = contradictions.summary(world, found)
    entry = _entry(world, row | {"text": text, "npc": found.holder, "told_by": found.told_by})
    yield (entry := replace(entry, claim=found.sides[0].claim, slots=found.sides[0].slots))
    if found.monologue:
        yield replace(entry, kind="monologue", text=found.monologue)


def muffled(text: str, *key: object) -> str:
    words = text.split()
    order = sorted(range(len(words)), key=lambda position: draws.key("muffle", position, *key))
    lost = set(order[: max(len(words) // _ONE_WORD_IN, 1)])
    shown = ["..." if position in lost else word for position, word in enumerate(words)]
    return " ".join(w for n, w in enumerate(shown) if n not in lost or n - 1 not in lost)
