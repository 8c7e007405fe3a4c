"""Change properties of nodes that content gave, so that the past still has the old ones."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kgsim.actions.act import Act
from kgsim.core.rows import Key, Row


class Node(NamedTuple):
    key: Key
    properties: Row


def authored(act: Act, ids: Iterable[str]) -> dict[str, dict[str, Node]]:
    """The nodes that have these ids, by label and id."""
    found: dict[str, dict[str, Node]] = defaultdict(dict)
    for row in act.run("actions/authored", ids=sorted(ids)):
        found[row["label"]][row["properties"]["id"]] = Node(row["key"], row["properties"])
    return found


def amend(act: Act, label: str, changes: Iterable[tuple[Node, Row]]) -> None:
    """Each node comes with the properties that it is to have."""
    amended = []
    for (key, old), wanted in changes:
        if new := {name: value for name, value in wanted.items() if value != old.get(name)}:
            act.state.overwrites({"label": label, "id": old["id"]} | {n: old.get(n) for n in new})
            act.state.turn.amends = True
            amended.append([key, new])
    act.run("actions/amend", rows=amended)


def amend_person(act: Act, who: str, **properties: object) -> None:
    """Forks, past answers and patches all take the change into account."""
    amend(act, "NPC", [(authored(act, [who])["NPC"][who], properties)])
