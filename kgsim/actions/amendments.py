"""What an addition changes about the people and the claims that were there already."""

from collections import defaultdict
from collections.abc import Iterable

from kgsim.actions.act import Act
from kgsim.core.rows import Key, Row
from kgsim.tick.events import judgements
from kgsim.worlds.adding.addition import Addition
from kgsim.worlds.rows import is_volunteered


def to_people(act: Act, addition: Addition) -> None:
    """They may join a new faction, or get a line to volunteer."""
    own, people = addition.fragment.content, dict(addition.context.people)
    changes: dict[str, Row] = defaultdict(dict)
    for line in filter(is_volunteered, addition.parts["script"]["lines"].values()):
        for id in line.speaker or act.world.roster["people"]:
            changes[id]["volunteers"] = True
    for faction in sorted(own.factions):
        for id in people.keys() & addition.whole.people([faction]):
            joined = changes[id].get("factions") or people[id]["factions"] or ()
            changes[id]["factions"] = sorted([*joined, faction])
    old = changes.keys() - own.npcs.keys()
    for found in act.run("actions/mentioned", ids=[*old - people.keys()]):
        people |= {row["id"]: row for row in found["people"]}
    amend(act, "NPC", ((people[id]["node"], people[id], changes[id]) for id in sorted(old)))


def to_claims(act: Act) -> None:
    """Believing them may now call for more, such as a new reaction."""
    claims = ((row["node"], row["claim"]) for row in act.run("actions/claims", ids=None))
    changes = ((key, own, {"sways": judgements(own, own, act.world)}) for key, own in claims)
    amend(act, "Claim", changes)


def amend(act: Act, label: str, changes: Iterable[tuple[Key, Row, Row]]) -> None:
    """Each is a node's key, its properties, and those that it is to have."""
    amended = []
    for key, old, wanted in changes:
        if new := {name: value for name, value in wanted.items() if value != old.get(name)}:
            act.state.overwrites({"label": label, "id": old["id"]} | {n: old.get(n) for n in new})
            act.state.turn.amends = True
            amended.append([key, new])
    act.run("actions/amend", rows=amended)
