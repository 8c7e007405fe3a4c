"""Changes from before the feed was first asked for, pieced together from the world's history."""

import json
from collections.abc import Iterator

from kgsim.core.clock import NEVER
from kgsim.core.cursors import Cursor
from kgsim.core.rows import Row
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions.log import Filter, log_rows


def unrecorded(world: StoredWorld, after: Cursor, until: Cursor) -> list[Row]:
    since = world.time_of(after.tick) if after.tick >= 0 else -NEVER
    first, last = (since, after.actions), (world.time_of(until.tick), until.actions)

    def read(transaction: Transaction) -> list[Row]:
        world.hold(transaction)  # so that the journal and people's places are of one moment
        return list(_moves(world, transaction, since))[::-1]

    rows = [*world.store.write(read), *log_rows(world, last[0], Filter(since=since))]
    timed = [((row["entry"]["at"], row["action"]), row["entry"]) for row in rows]
    # An action comes before the moves that it makes.
    timed.sort(key=lambda pair: (pair[0], pair[1]["kind"] != "action"))
    return [entry for moment, entry in timed if first < moment <= last]


def _moves(world: StoredWorld, transaction: Transaction, since: int) -> Iterator[Row]:
    """The latest first. The journal says where people were before each tick or action."""
    given = {"scope": world.scope, "people": list(world.roster["people"]), "at": since - 1}
    places = {row["id"]: row["place"] for row in transaction.run("actions/whereabouts", **given)}
    for row in reversed(transaction.run("rewind/journal", **given)):
        for npc, was in sorted(json.loads(row["earlier"]).get("NPC", {}).items(), reverse=True):
            if (origin := was.get("place", places[npc])) != places[npc]:
                move = {"kind": "move", "at": row["at"], "npc": npc, "origin": origin}
                yield {"entry": move | {"place": places[npc]}, "action": row["action"]}
                places[npc] = origin
