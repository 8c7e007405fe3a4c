"""A game adds people, places and other content to a live world."""

from collections import defaultdict
from collections.abc import Iterable

from kgsim.actions import amendments
from kgsim.actions.act import Act, handle
from kgsim.authoring.fragments import Fragment
from kgsim.authoring.models.commands import Add
from kgsim.authoring.models.content import Content
from kgsim.core.rows import Key, Row
from kgsim.definition.backstory import starting_beliefs
from kgsim.reads.definition import keep_definition
from kgsim.rules.abilities import Able, starting_abilities
from kgsim.seeding.ties import AXES
from kgsim.tick.events import record_events
from kgsim.tick.learning import witness
from kgsim.tick.phases.move import move_and_happen
from kgsim.worlds import rows
from kgsim.worlds.adding.addition import Addition
from kgsim.worlds.adding.context import context_for
from kgsim.worlds.creation import take_sides

_MOST_NAMED = 4
_JUDGED_BY = {"factions", "temperaments"}
"""The features on which it turns what believing a claim calls for."""


@handle.register
def add(command: Add, act: Act) -> None:
    world, fragment = act.world, Fragment.read(command.fragment)
    context = context_for(fragment, world, act.definition, act.now)
    addition, own = Addition(fragment, context, act.definition, act.number), fragment.content
    act.record_as("add", f"Added {_summary(own)}", {"fragment": fragment.document})
    new_players = sorted(id for id, npc in own.npcs.items() if npc.player)
    _load(act, addition, has_player=bool(world.players or new_players))
    amendments.to_people(act, addition)
    if own.variables:
        act.set_variables(own.variables)
    _revise(act, addition, new_players)
    _make_known(act, addition)
    for (npc, other), bond in addition.ties_among_the_old().items():
        axes = {axis: getattr(bond, axis) for axis in AXES}
        act.batch.note(act.run("actions/adjust", npc=npc, other=other, axes=axes))
    _bring_in(act, addition)
    if new_players:
        take_sides(addition.whole.rules, new_players, act.batch, act.state)
    for npc, player in ((npc, player) for npc in own.npcs for player in world.players):
        act.state.check_stance({"npc": npc, "toward": player, "cause": "start"})


def _load(act: Act, addition: Addition, has_player: bool) -> None:
    world, keys = act.world, defaultdict[str, dict[str, Key]](dict, addition.context.keys)
    nodes, links = addition.nodes(world.places, has_player), list(addition.edges())
    nodes["Abilities"] = list(_abilities(act, addition))
    # The lines that anyone may say unprompted are for newcomers too.
    lines = addition.before.script.lines.values()
    if any(line.speaker is None and rows.is_volunteered(line) for line in lines):
        nodes["NPC"] = [npc | {"volunteers": True} for npc in nodes["NPC"]]
    for label, own in nodes.items():
        loaded = act.run("load/nodes", world=world.name, label=label, rows=own)
        keys[label] = keys[label] | {row["id"]: row["key"] for row in loaded}
    fearful = set()
    for start, edge, own_links in links:
        starts, ends = keys[start.__name__], keys[edge.end]
        act.run(
            "load/edges", type=edge.type, rows=[[starts[a], ends[b], p] for a, b, p in own_links]
        )
        fearful |= {starts[one] for one, _, properties in own_links if properties.get("fear")}
    act.run("actions/amend", rows=[[key, {"fears": True}] for key in fearful])
    # To the past, a newcomer was dormant until now.
    since = {"at": act.now, "was": "dormant", "number": 1}
    newcomers = [keys["NPC"][id] for id in addition.fragment.content.npcs]
    act.run("load/edges", type="BECAME", rows=[[key, key, since] for key in newcomers])


def _abilities(act: Act, addition: Addition) -> Iterable[Row]:
    whole, given = addition.whole, starting_abilities(addition.whole)
    arrival = {"at": act.now, "action": act.number}
    for id in addition.fragment.content.npcs:
        yield Able(present=False).node(id, whole.names[id], 0) | {"added_at": act.now}
        yield given[id].node(id, whole.names[id], act.number) | arrival


def _revise(act: Act, addition: Addition, new_players: list[str]) -> None:
    world, own, roster = act.world, addition.fragment.content, act.world.roster
    names = world.names | own.names
    before = {*world.features} & _JUDGED_BY, world.awaited, bool(world.players)
    act.revise(
        *rows.features(addition.whole, bool(world.players)),
        *["abilities"] * bool(own.npcs),
        awaited=sorted({*world.awaited, *rows.awaited(own)}),
        players=sorted([*world.players, *new_players]),
        places=world.places + len(own.places),
    )
    world.know_names([*roster["people"], *own.npcs], [*roster["places"], *own.places], names)
    keep_definition(world, addition.after(world.names))
    if before != ({*world.features} & _JUDGED_BY, world.awaited, bool(world.players)):
        amendments.to_claims(act)


def _make_known(act: Act, addition: Addition) -> None:
    claims = addition.claims()
    old = {row["claim"]["id"] for row in act.run("actions/claims", ids=[c["id"] for c in claims])}
    claims = [claim for claim in claims if claim["id"] not in old]
    record_events(act.batch, act.rows(*claims), is_news=False)
    act.run("load/facts", world=act.world.name, rows=[c["id"] for c in claims], added_at=act.now)
    witness(act.batch, act.rows(*starting_beliefs(addition.knowledge, act.now)))


def _bring_in(act: Act, addition: Addition) -> None:
    """Newcomers go where their schedules have them, and events that are due now take place."""
    new = addition.fragment.content.npcs
    act.state.due.plans = [plan for plan in addition.plans if plan["event"]["at"] == act.now]
    act.state.due.move = act.now if new else None
    move_and_happen(act.batch)
    act.run(
        "load/game_moves", people=[id for id in rows.moved_by_the_game(addition.whole) if id in new]
    )


def _summary(content: Content) -> str:
    named = [
        *content.names.values(),
        *content.all_groups,
        *content.facts,
        *content.claim_kinds,
        *content.variables,
    ]
    named += [
        *content.lines,
        *content.documents,
        *(e.id for e in content.events),
        *content.reactions,
    ]
    more = f", and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
    return ", ".join(named[:_MOST_NAMED]) + more if named else "some ties"
