"""A game adds people, places and other content to a live world."""

from kgsim.actions import amendments, extending
from kgsim.actions.act import Act, handle
from kgsim.authoring.fragments import BY_ID, Fragment
from kgsim.authoring.models.commands import Add
from kgsim.authoring.models.content import Content
from kgsim.fetching.definition import keep_definition
from kgsim.worlds import rows
from kgsim.worlds.adding.addition import Addition
from kgsim.worlds.adding.context import context_for

_MOST_NAMED = 4
_JUDGED_BY = {"factions", "temperaments", "reports"}
"""The features on which it turns what believing a claim calls for."""


@handle.register
def add(command: Add, act: Act) -> None:
    world, fragment = act.world, Fragment.read(command.fragment)
    context = context_for(fragment, world, act.definition, act.now)
    addition, own = Addition(fragment, context, act.definition, act.number), fragment.content
    act.record_as("add", f"Added {_summary(own)}", {"fragment": fragment.document})
    new_players = sorted(id for id, npc in own.npcs.items() if npc.player)
    nodes, keys = addition.nodes(bool(world.players or new_players)), dict(context.keys)
    extending.load_nodes(act, nodes, keys, addition.whole)
    extending.load_edges(act, addition.edges(), keys)
    amendments.to_people(act, addition)
    if own.variables:
        act.set_variables(own.variables)
    _revise(act, addition, new_players)
    extending.make_known(act, addition.claims(), addition.knowledge)
    extending.set_ties(act, addition.ties_among_the_old(), keep_closer=True)
    extending.bring_in(act, addition.whole, own.npcs, addition.plans)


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


def _summary(content: Content) -> str:
    named = [*content.names.values(), *(event.id for event in content.events)]
    named += [
        id
        for section in BY_ID
        if section not in ("npcs", "places")
        for id in getattr(content, section)
    ]
    more = f", and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
    return ", ".join(named[:_MOST_NAMED]) + more if named else "some ties"
