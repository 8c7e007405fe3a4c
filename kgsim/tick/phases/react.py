"""Match what people have come to believe with content's reactions and offices."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

from kgsim.authoring.models.reactions import Reaction
from kgsim.authoring.models.schedule import Schedule, stays
from kgsim.core.clock import NEVER
from kgsim.core.ids import SUCCESSION
from kgsim.core.rows import Key, Row
from kgsim.core.wording import UNKNOWN, filled
from kgsim.definition.events import described
from kgsim.definition.world import Definition
from kgsim.graph.typed import Typed
from kgsim.tick.learning import happen
from kgsim.tick.rows import Checked
from kgsim.tick.state import Batch, TickState


class Reached(TypedDict):
    """The version that someone now holds of a claim that they may react to."""

    scope: int
    npc: str
    claim: str
    series: str | None
    kind: str
    slots: list[str]
    values: list[str | None]
    node: Key
    place: str | None
    reacted: list[str]
    lost: list[str]
    """Those whom an heir believes dead."""
    source: str | None
    """None for their own deed."""


REACHED = Typed("tick/reached", Reached)
REACT = Typed("tick/react", Checked)
_OFFICE, _REACTION = 1, 2


def react(batch: Batch, beliefs: list[Row]) -> None:
    scopes = {belief["scope"] for belief in beliefs}
    batch = batch.where(lambda world: world.scope in scopes)
    variables = {world.scope: batch.variables(world) for world in batch}
    reactions: dict[tuple[int, str], Row] = {}
    for belief in batch.run(REACHED, beliefs=beliefs):
        world = batch[belief["scope"]]
        known = batch.definition(world)
        common = {
            "scope": world.scope,
            "npc": belief["npc"],
            "claim": belief["claim"],
            "node": belief["node"],
        }
        own = _reactions(world, known, belief, variables[world.scope])
        for row in (*own, *_successions(world, known, belief)):
            if row["id"] not in belief["reacted"]:
                reactions.setdefault((world.scope, row["id"]), row | common)
    successions = defaultdict(list)
    for row in reactions.values():
        world = batch[row["scope"]]
        if "occurrence" in row:
            successions[world.scope].append(row.pop("occurrence"))
        if row["stays"]:
            world.due.expect_move(world.now + 1)
        entry = {"at": world.now, "kind": "reaction", "about": row["claim"]}
        batch.log(world.scope, entry | {"text": row["text"], "npc": row["npc"]})
    happen(batch, successions)
    batch.note(batch.run(REACT, reactions=list(reactions.values())))


def _reactions(
    world: TickState, known: Definition, belief: Reached, variables: Row
) -> Iterator[Row]:
    npc, name = belief["npc"], world.world.names[belief["npc"]]
    for number, (id, reaction) in enumerate(sorted(known.society.reactions.items())):
        is_theirs = reaction.who is None or npc in known.society.people(reaction.who)
        if is_theirs and _is_about(reaction, belief):
            layer = [_REACTION, world.now, len(belief["reacted"]), number]
            yield {
                "id": f"{npc}/{id}/{belief['claim']}",
                "text": filled(reaction.text or f"{{who}} reacts: {id}", variables | {"who": name}),
                "stays": _stays(world, known, npc, reaction.schedule, reaction.lasts, layer),
                "shifts": [
                    dict(change) | {"toward": other}
                    for who, change in sorted(reaction.shifts.items())
                    for other in known.society.people([who])
                    if other != npc
                ],
            }


def _is_about(reaction: Reaction, belief: Reached) -> bool:
    if reaction.source and belief["source"] not in reaction.source:
        return False
    held = dict(zip(belief["slots"], belief["values"], strict=True))
    return reaction.to in (belief["claim"], belief["series"], belief["kind"]) and all(
        (held.get(slot) or UNKNOWN) == value for slot, value in reaction.slots.items()
    )


def _successions(world: TickState, known: Definition, belief: Reached) -> Iterator[Row]:
    npc, name = belief["npc"], world.world.names[belief["npc"]]
    for number, (id, office) in enumerate(sorted(known.society.offices.items())):
        line = office.line
        if npc in line[1:] and set(line[: line.index(npc)]) <= set(belief["lost"]):
            event = f"{SUCCESSION}/{id}/{npc}"
            slots = {"heir": npc, "office": office.name}
            happening = described(SUCCESSION, belief["place"], slots=slots)
            occurrence = known.events.occurrence(happening, event, world.now)
            if belief["place"] is None:
                occurrence["sightings"][0]["people"] = [npc]
            layer = [_OFFICE, world.now, 0, number]
            yield {
                "id": f"{npc}/{id}",
                "text": f"{name} believes that the office of {office.name} is vacant",
                "stays": _stays(world, known, npc, office.schedule, NEVER, layer),
                "shifts": [],
                "office": id,
                "event": event,
                "occurrence": occurrence,
            }


def _stays(
    world: TickState, known: Definition, npc: str, schedule: Schedule, lasts: int, layer: list[int]
) -> list[Row]:
    span = {"since": world.now + 1, "until": world.now + lasts, "layer": layer}
    return [
        {"place": stay.place, "stay": stay.properties() | span}
        for stay in stays(schedule, known.society.homes.get(npc))
        if stay.place in world.world.roster["places"]
    ]
