"""What has happened, in order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kgsim.core.counts import counted
from kgsim.core.errors import InputError
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.graph.stored import StoredWorld
from kgsim.questions.entries import entries
from kgsim.questions.examinations import readings
from kgsim.records import LogEntry

_ALL = 2**31 - 1
KINDS = (
    "event", "action", "witnessed", "told", "overheard", "document", "background", "institutional",
    "said", "volunteered", "read", "contradiction", "monologue", "grudge", "breakpoint", "chain",
    "reaction", "state", "stress", "shout", "wish", "discovered", "implied", "reasoned", "verdict",
)  # fmt: skip
_OF_VERBS = {"tell": "told", "say": "said", "see": "witnessed", "hear": "overheard", "do": "action"}


def _kind(typed: str, kinds: Sequence[str]) -> str:
    if meant := _OF_VERBS.get(str(typed).lower()):  # too unlike it for `match` to suggest
        message = f"There is no kind of entry '{typed}'."
        raise InputError(message, f"Did you mean '{meant}'?", code="unknown_name")
    return match(typed, {kind: kind for kind in kinds}, "kind of entry")


@dataclass(frozen=True)
class Filter:
    npc: str | None = None
    place: str | None = None
    claim: str | None = None
    kinds: Sequence[str] = ()
    since: When = None

    def with_ids(self, world: StoredWorld, kinds: Sequence[str]) -> "Filter":
        return Filter(
            self.npc and lookup.person(world, self.npc),
            self.place and lookup.place(world, self.place),
            self.claim and lookup.claim(world, self.claim)["claim"]["id"],
            [_kind(kind, kinds) for kind in self.kinds],
            None if self.since is None else lookup.moment(world, self.since),
        )

    @property
    def quoted(self) -> list[str]:
        """What the arguments of an action must hold."""
        ids = (("", self.npc), ("", self.place), ('"claim":', self.claim))
        return [key + json.dumps(id, ensure_ascii=False) for key, id in ids if id]


def log(world: StoredWorld, limit: int | None, at: When, only: Filter) -> list[LogEntry]:
    limit, only = checked_limit(limit), only.with_ids(world, KINDS)
    kinds = list(only.kinds)
    # A monologue is made from its contradiction, of which only some have one.
    needs_all = "monologue" in kinds and "contradiction" not in kinds
    only = replace(only, kinds=[*kinds, *["contradiction"] * needs_all])
    rows = log_rows(world, lookup.moment(world, at), only, _ALL if needs_all else limit)
    found = entries(world, (row["entry"] for row in rows))
    kept = [entry for entry in found if entry.kind in kinds or not kinds]
    return kept[max(len(kept) - limit, 0) :]


def checked_limit(limit: int | None) -> int:
    return _ALL if limit is None else min(counted(limit, "The limit"), _ALL)


def log_rows(world: StoredWorld, time: int, only: Filter, limit: int = _ALL) -> list[Row]:
    """The latest, in order. Each has its `entry`, and the number of its `action` or else 0."""
    return world.ask(
        "queries/log",
        npc=only.npc,
        place=only.place,
        claim=only.claim,
        quoted=only.quoted,
        kinds=list(only.kinds) or None,
        since=only.since,
        at=time,
        readings=list(readings(world, time)) if "read" in only.kinds or not only.kinds else [],
        limit=limit,
    )[::-1]
