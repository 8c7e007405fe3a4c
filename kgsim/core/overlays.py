"""The difference between two versions of some content, as JSON: by section, and then by id."""

import json

from kgsim.core.rows import Row


def difference(old: Row, new: Row) -> Row:
    """Just the entries that differ, with None for one that has gone."""
    found: Row = {}
    for name in old.keys() | new.keys():
        before, after = old.get(name), new.get(name)
        if isinstance(before or after, dict):
            before, after = before or {}, after or {}
            ids = [id for id in before | after if before.get(id) != after.get(id)]
            found |= {name: {id: after.get(id) for id in ids}} if ids else {}
        elif before != after:
            found[name] = after
    return found


def laid_over(base: Row, changes: Row) -> Row:
    found = base | changes
    for name, entries in changes.items():
        if isinstance(entries, dict):
            found[name] = _present(base.get(name, {}) | entries)
    return _present(found)


def sections(snapshot: str) -> Row:
    """Events and ties are lists in content. Here they are by id, so that each can differ alone."""
    found: Row = json.loads(snapshot)
    events = {event["id"]: event for event in found.get("events", ())}
    return found | {"events": events, "ties": {json.dumps(t): t for t in found.get("ties", ())}}


def as_snapshot(by_id: Row) -> str:
    return json.dumps(
        by_id | {name: [*by_id.get(name, {}).values()] for name in ("events", "ties")}
    )


def _present(entries: Row) -> Row:
    return {id: entry for id, entry in entries.items() if entry is not None}
