"""Format 1 does not say what each `examine` read."""

import json
from itertools import groupby

from kgsim.authoring.snapshot import canonical
from kgsim.core.rows import Row
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld


def fill_in(world: StoredWorld, transaction: Transaction) -> None:
    rows = []
    for action in transaction.run("migrations/documents", scope=world.scope):
        given = json.loads(action["arguments"])
        papers = [
            {"place": "", "text": None} | json.loads(paper["definition"]) | paper
            for paper in action["documents"]
            if paper["player"] == given["player"]
        ]
        read = _examined(papers, given["document"], action["text"])
        readings = [{key: paper[key] for key in ("id", "text", "place")} for paper in read]
        rows.append([action["key"], {"readings": canonical(readings)}])
    transaction.run("actions/amend", rows=rows)


def _examined(papers: list[Row], id: str | None, text: str) -> list[Row]:
    if id is not None:
        return [paper for paper in papers if paper["id"] == id]
    # With no id it was all those in one place, and the action's text says which.
    for _, group in groupby(sorted(papers, key=lambda p: p["place"]), lambda p: p["place"]):
        here = list(group)
        if text.endswith(" examine " + " and ".join(paper["name"] for paper in here)):
            return here
    return []
