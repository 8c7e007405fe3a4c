"""Record what each tick or action brought about, once a world's changes have been asked for."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from kgsim.core.cursors import ROWS_PER_PART, part_number
from kgsim.core.rows import Row


@dataclass
class Turn:
    """One tick or action, by the tick and the count of actions before it."""

    tick: int
    actions: int
    rows: list[Row] = field(default_factory=list)

    def parts(self) -> Iterator[Row]:
        """`Changes` nodes. They are small, so that reading a few entries is cheap in any world."""
        rows = sorted(self.rows, key=itemgetter("at"))
        for first in range(0, len(rows), ROWS_PER_PART):
            number = part_number(self.tick + self.actions, first)
            entries = json.dumps(rows[first : first + ROWS_PER_PART], separators=(",", ":"))
            own = {"number": number, "tick": self.tick, "actions": self.actions, "entries": entries}
            yield own | {"id": str(number), "name": "changes"}
