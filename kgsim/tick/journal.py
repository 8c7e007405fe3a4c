"""What each tick or action overwrote, so that a fork can start from any moment of the past.

Most of the graph is only ever added to, and says itself when it came to be. The journal is for the
rest: a statement that overwrites bookkeeping returns the earlier values, in a column named `was`.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from kgsim.core.rows import Row


@dataclass
class JournalEntry:
    """One world's changes in one tick or action."""

    at: int
    action: int | None
    earlier: dict[str, dict[str, Row]] = field(default_factory=dict)
    """The properties that nodes had before it, by label and id."""

    def note(self, nodes: Iterable[Row | None]) -> None:
        """Each has its `label`, its `id` and some properties. The first value of each counts."""
        for node in filter(None, nodes):
            known, id = self.earlier.setdefault(node.pop("label"), {}), node.pop("id")
            known[id] = node | known[id] if id in known else node

    def row(self, stamp: str) -> Row:
        earlier = json.dumps(self.earlier, separators=(",", ":"))
        return {"id": stamp, "at": self.at, "action": self.action, "earlier": earlier}
