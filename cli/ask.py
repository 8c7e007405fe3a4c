"""Commands that ask questions."""

from typing import Annotated

import typer

from . import session
from .options import At, Claim, Json, Person, WorldName, when
from .output import write_json


def beliefs(npc: Person, at: At = None, world: WorldName = None, as_json: Json = False) -> None:
    """List what one person believes.

    Example: kgsim beliefs hulda
    """
    with session.opened(world) as opened:
        found = opened.beliefs(npc, at=when(at))
        if as_json:
            return write_json(found)
        from kgsim.queries.lookup import person

        from .views import minds

        return minds.beliefs(opened.names[person(opened._stored, npc)], found, opened.names)


def why(
    npc: Person, claim: Claim, at: At = None, world: WorldName = None, as_json: Json = False
) -> None:
    """Trace a belief back to its event.

    Example: kgsim why nazeem jarl-death
    """
    with session.opened(world) as opened:
        found = opened.why(npc, claim, at=when(at))
        if as_json:
            return write_json(found)
        from .views import minds

        return minds.why(found, opened.names)


def rumors(
    everything: Annotated[
        bool, typer.Option("--all", help="Also list what is known of people and places.")
    ] = False,
    at: At = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """List every claim, and how far it has spread."""
    with session.opened(world) as opened:
        found = opened.rumors(at=when(at))
    if as_json:
        return write_json(found)
    from .views import rumors as view

    return view.listing(found, everything)


def rumor(claim: Claim, at: At = None, world: WorldName = None, as_json: Json = False) -> None:
    """Show a claim's versions, and who holds which.

    Example: kgsim rumor jarl-death --at "day 2 12:00"
    """
    with session.opened(world) as opened:
        found = opened.rumor(claim, at=when(at))
        if as_json:
            return write_json(found)
        from .views import rumors as view

        return view.rumor(found, opened.names)


def log(
    limit: Annotated[
        int | None,
        typer.Option("--limit", "-n", min=0, help="Only the latest. Default: 30, or all as JSON."),
    ] = None,
    at: At = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """List what has happened, in order."""
    with session.opened(world) as opened:
        if as_json:
            return write_json(opened.log(limit=limit, at=when(at)))
        from .views import happenings

        shown = 30 if limit is None else limit
        return happenings.latest(opened.log(limit=shown + 1, at=when(at)), shown, opened.names)


def query(
    cypher: Annotated[str, typer.Argument(help="A read-only statement. $world is the world.")],
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Ask in Cypher.

    Example: kgsim query 'MATCH (n:NPC {world: $world}) RETURN n.name'
    """
    with session.opened(world) as opened:
        rows = opened.query(cypher)
    if as_json:
        return write_json(rows)
    from .views import graph

    return graph.rows(rows)
