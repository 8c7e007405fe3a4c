"""The change feed: log entries and moves after a cursor, each exactly once."""

import json
import secrets
from collections.abc import Iterator
from functools import partial
from itertools import islice

from kgsim.core.cursors import Cursor, first_row, part_number
from kgsim.core.rows import Row
from kgsim.graph import schema
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions.entries import entries
from kgsim.questions.log import KINDS, Filter, checked_limit
from kgsim.questions.unrecorded_changes import unrecorded
from kgsim.records import Changes, LogEntry

_FIRST_PARTS, _MOST_PARTS = 2, 512


def changes(world: StoredWorld, after: str | None, limit: int | None, only: Filter) -> Changes:
    limit, only = checked_limit(limit), only.with_ids(world, (*KINDS, "move"))
    cursor = Cursor(world.scope, -1, 0) if after is None else Cursor.parse(after)
    if not (world.feed_from or world.store.has_schema):
        schema.install(world.store)
    latest = world.store.write(partial(_latest, world))
    cursor.must_be_within(latest)
    found: list[LogEntry] = []
    for row, past_it in _rows(world, cursor, latest):
        own = list(entries(world, [row])) if _matches(row, only) else []
        own = [entry for entry in own if entry.kind in only.kinds or not only.kinds]
        if len(found) + len(own) > limit and (found or not limit):
            return Changes(str(cursor), found)
        found += own
        cursor = past_it
    return Changes(str(latest), found)


def _latest(world: StoredWorld, transaction: Transaction) -> Cursor:
    """The lock waits for any commit that is under way, so all that comes before can be read."""
    held = world.hold(transaction)
    if not world.feed_from:
        revision = secrets.randbits(62)
        transaction.run("worlds/start_feed", scope=world.scope, revision=revision)
        world.catch_up(revision, transaction)
    return Cursor(world.scope, world.tick_holding(held["time"]), held["actions"])


def _rows(world: StoredWorld, after: Cursor, latest: Cursor) -> Iterator[tuple[Row, Cursor]]:
    """Each with the cursor that is just past it."""
    began = Cursor(world.scope, *world.feed_from or ())
    if after[:3] < began[:3]:
        earlier = enumerate(unrecorded(world, after, began), start=1)
        for count, row in islice(earlier, after.rows, None):
            yield row, after._replace(rows=count)
        after = began
    first, most = part_number(after.tick + after.actions, after.rows), _FIRST_PARTS
    while after != latest:
        parts = world.ask("worlds/changes", first=first, most=most)
        for part in parts:
            if (before := Cursor(world.scope, part["tick"], part["actions"])) >= latest:
                return
            rows = enumerate(json.loads(part["entries"]), start=first_row(part["number"]) + 1)
            yield from ((row, own) for n, row in rows if (own := before._replace(rows=n)) > after)
        if len(parts) < most:
            return
        first, most = parts[-1]["number"] + 1, min(most * 4, _MOST_PARTS)


def _matches(row: Row, only: Filter) -> bool:
    """As in `queries/log`, but for the kinds."""
    if row["kind"] == "action":
        return all(id in row["arguments"] for id in only.quoted)
    found = row.get("found", {})
    people = [row.get(key) for key in ("npc", "told_by", "said_to", "against")]
    people += [found.get("holder"), *(s["chain"][-1]["told_by"] for s in found.get("sides", ()))]
    claims = [row.get("claim", {}).get("id"), row.get("about")]
    return (
        only.npc in (None, *people, *(row["values"] if row["kind"] == "event" else ()))
        and only.place in (None, row.get("place"), row.get("origin"))
        and only.claim in (None, *claims, *(row.get("claims") or ()), *found.get("claims", ()))
    )
