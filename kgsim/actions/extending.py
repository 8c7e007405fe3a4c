"""The steps by which new content enters a live world, for `add` and `patch` alike."""

from collections.abc import Collection, Iterable

from kgsim.actions.act import Act
from kgsim.authoring.models.content import Content
from kgsim.core.rows import Key, Row
from kgsim.core.shares import to_whole
from kgsim.definition.backstory import starting_beliefs
from kgsim.definition.events import Occurrence
from kgsim.graph.model.kinds import Edge
from kgsim.rules.abilities import Able, starting_abilities
from kgsim.seeding.knowledge import Known
from kgsim.seeding.ties import AXES, Bond, Pair, no_closer_than
from kgsim.tick.events import record_events
from kgsim.tick.learning import witness
from kgsim.tick.phases.move import move_and_happen
from kgsim.worlds.creation import Keys, take_sides
from kgsim.worlds.edges import Link
from kgsim.worlds.rows import moved_by_the_game

_DATED_EDGES = ("ADJACENT", "MEMBER_OF")


def load_nodes(act: Act, nodes: dict[str, list[Row]], keys: Keys, content: Content) -> None:
    """It adds their keys to `keys`. To the past, a newcomer was absent and dormant until now."""
    newcomers, given = [npc["id"] for npc in nodes["NPC"]], starting_abilities(content)
    arrival, abilities = {"at": act.now, "action": act.number}, []
    for id in newcomers:
        abilities.append(Able(present=False).node(id, content.names[id], 0))
        abilities.append(given[id].node(id, content.names[id], act.number) | arrival)
    for number, place in enumerate(nodes["POI"], start=act.world.places):
        place["number"] = number
    for label, own in (nodes | {"Abilities": abilities}).items():
        rows = [row | {"added_at": act.now, "action": act.number} for row in own]
        loaded = act.run("load/nodes", world=act.world.name, label=label, rows=rows)
        keys[label] = keys.get(label, {}) | {row["id"]: row["key"] for row in loaded}
    since = {"at": act.now, "action": act.number, "was": "dormant", "number": 1}
    people = (keys["NPC"][id] for id in newcomers)
    act.run("load/edges", type="BECAME", rows=[[key, key, since] for key in people])


def load_edges(act: Act, edges: Iterable[tuple[type, Edge, list[Link]]], keys: Keys) -> None:
    fearful: set[Key] = set()
    for start, edge, links in edges:
        if not links:
            continue
        starts, ends = keys[start.__name__], keys[edge.end]
        dated = {"added_at": act.now} if edge.type in _DATED_EDGES else {}
        rows = [
            [starts[one], ends[other], own | dated | {"action": act.number}]
            for one, other, own in links
        ]
        act.run("load/edges", type=edge.type, rows=rows)
        fearful |= {starts[one] for one, _, own in links if own.get("fear")}
    act.run("actions/amend", rows=[[key, {"fears": True}] for key in fearful])


def make_known(act: Act, claims: list[Row], knowledge: dict[str, Known]) -> None:
    """Standing claims that the world lacks are stated, and people come to know things."""
    old = {row["claim"]["id"] for row in act.run("actions/claims", ids=[c["id"] for c in claims])}
    claims = [claim for claim in claims if claim["id"] not in old]
    record_events(act.batch, act.rows(*claims), is_news=False)
    act.run("load/facts", world=act.world.name, rows=[c["id"] for c in claims], added_at=act.now)
    witness(act.batch, act.rows(*starting_beliefs(knowledge, act.now)))


def set_ties(act: Act, ties: dict[Pair, Bond], keep_closer: bool = False) -> None:
    """With `keep_closer`, kin stay kin though they join a faction together."""
    for (npc, other), bond in ties.items():
        axes = {axis: getattr(bond, axis) for axis in AXES}
        act.batch.note(act.run("actions/adjust", npc=npc, other=other, axes=axes))
        given = {"basis": bond.basis, "closeness": to_whole(bond.closeness), "action": act.number}
        replaces = no_closer_than(bond.basis if keep_closer else "kin")
        act.run("actions/set_bond", npc=npc, other=other, replaces=replaces, **given)


def bring_in(
    act: Act, content: Content, newcomers: Collection[str], plans: list[Occurrence]
) -> None:
    """Newcomers take their places and sides, and new events that are due now happen."""
    act.state.due.plans = [plan for plan in plans if plan["event"]["at"] == act.now]
    act.state.due.move = act.now if newcomers else None
    move_and_happen(act.batch)
    act.run("load/game_moves", people=[id for id in moved_by_the_game(content) if id in newcomers])
    if players := [id for id in act.world.players if id in newcomers]:
        take_sides(content.rules, players, act.batch, act.state)
    for npc in newcomers:
        for player in act.world.players:
            act.state.check_stance({"npc": npc, "toward": player, "cause": "start"})
