"""What has happened, in order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from kgsim.core.errors import InputError
from kgsim.core.matching import match
from kgsim.graph.stored import StoredWorld
from kgsim.queries.entries import entries
from kgsim.queries.examinations import readings
from kgsim.reads import lookup
from kgsim.reads.lookup import When
from kgsim.records import LogEntry

_ALL = 2**31 - 1
KINDS = (
    "event", "action", "witnessed", "told", "overheard", "document", "background", "institutional",
    "said", "volunteered", "read", "contradiction", "monologue", "grudge", "breakpoint", "chain",
    "reaction", "state", "stress", "shout",
)  # fmt: skip


@dataclass(frozen=True)
class Filter:
    npc: str | None = None
    place: str | None = None
    claim: str | None = None
    kinds: Sequence[str] = ()
    since: When = None


def log(world: StoredWorld, limit: int | None, at: When, only: Filter) -> list[LogEntry]:
    if limit is not None and limit < 0:
        raise InputError("The limit cannot be negative.")
    limit = _ALL if limit is None else min(limit, _ALL)
    kinds = [match(kind, {known: known for known in KINDS}, "kind of entry") for kind in only.kinds]
    ids = {
        "npc": only.npc and lookup.person(world, only.npc),
        "place": only.place and lookup.place(world, only.place),
        "claim": only.claim and lookup.claim(world, only.claim)["claim"]["id"],
    }
    # A monologue is made from its contradiction, of which only some have one.
    needs_all = "monologue" in kinds and "contradiction" not in kinds
    time = lookup.moment(world, at)
    rows = world.ask(
        "queries/log",
        **ids,
        quoted=[
            '"claim":' * (key == "claim") + json.dumps(id, ensure_ascii=False)
            for key, id in ids.items()
            if id
        ],
        kinds=[*kinds, *["contradiction"] * needs_all] or None,
        since=None if only.since is None else lookup.moment(world, only.since),
        at=time,
        readings=list(readings(world, time)) if "read" in kinds or not kinds else [],
        limit=_ALL if needs_all else limit,
    )
    found = entries(world, (row["entry"] for row in reversed(rows)))
    kept = [entry for entry in found if entry.kind in kinds or not kinds]
    return kept[max(len(kept) - limit, 0) :]
