"""What players have read. Each `examine` action keeps that."""

import json
from collections.abc import Iterator

from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld


def readings(world: StoredWorld, at: int, since: int = -NEVER) -> Iterator[Row]:
    """For each document that was examined, an entry as for the log. It may have no text."""
    for row in world.ask("queries/examinations", since=since, at=at) if world.players else ():
        entry = {"kind": "read", "rank": 2, "at": row["at"], "action": row["action"]}
        entry["npc"] = json.loads(row["arguments"])["player"]
        for paper in json.loads(row["readings"]):
            yield entry | paper | {"document": paper["id"]}
