"""What players have read. It follows from their `examine` actions."""

import json
from collections.abc import Iterator
from itertools import groupby

from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld


def titles(names: list[str]) -> str:
    """How an action's text names the documents that it examined."""
    return " and ".join(names)


def readings(world: StoredWorld, at: int) -> Iterator[Row]:
    """Entries for the log."""
    for action, player, document in examined(world, at):
        if document.get("text"):
            yield {
                "kind": "read",
                "at": action["at"],
                "action": action["number"],
                "npc": player,
                "document": document["id"],
                "place": document["place"],
                "text": document["text"],
            }


def examined(world: StoredWorld, at: int) -> Iterator[tuple[Row, str, Row]]:
    """The action, the player and the document, for each one that had been examined by a time."""
    if not world.players:
        return
    (row,) = world.ask("queries/examinations", at=at, players=world.players)
    documents = [json.loads(found["definition"]) | found for found in row["documents"]]
    for action in row["actions"]:
        given = json.loads(action["arguments"])
        own = [document for document in documents if document["player"] == given["player"]]
        found = json.loads(action["readings"] or "[]")
        for document in found or _examined(own, given["document"], action["text"]):
            yield action, given["player"], document


def _examined(documents: list[Row], id: str | None, action: str) -> list[Row]:
    """The first release did not record what was read."""
    if id is not None:
        return [document for document in documents if document["id"] == id]
    # With no id it was all those in one place, and the action's text says which.
    ordered = sorted(documents, key=lambda document: document.get("place", ""))
    places = (list(here) for _, here in groupby(ordered, lambda document: document.get("place")))
    return next(
        (
            here
            for here in places
            if action.endswith(f" examine {titles([d['name'] for d in here])}")
        ),
        [],
    )
