"""Commands that ask questions."""

import sys
from functools import partial
from typing import Annotated

import typer

from . import session, views
from .options import (
    At,
    Claim,
    Involving,
    Json,
    Lang,
    OnlyClaim,
    OnlyPerson,
    OnlyPlace,
    Person,
    Player,
    WorldName,
    when,
)
from .output import write, write_json


def beliefs(
    npc: Person,
    as_known: Annotated[
        bool, typer.Option("--as-known", help="Only what they could say, in their own words.")
    ] = False,
    at: At = None,
    lang: Lang = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """List what one person believes.

    Example: kgsim beliefs hulda
    """
    with session.opened(world, lang) as opened:
        found = opened.beliefs(npc, at=when(at), as_known=as_known)
        if as_json:
            return write_json(found)
        if as_known:
            return views.minds.own_view(found)
        from kgsim.api.world import start_of

        return views.minds.beliefs(opened.person_id(npc), found, start_of(opened), opened.names)


def view(
    who: Annotated[str | None, typer.Argument(help="Default: the player.")] = None,
    after: Annotated[
        str | None, typer.Option(metavar="CURSOR", help="Add what they have noticed since.")
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="WHO", help="Add what they would tell this listener.")
    ] = None,
    lang: Lang = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Show all that one person perceives, knows and may do, and nothing else.

    Example: kgsim view you --json
    """
    with session.opened(world, lang) as opened:
        found = opened.view(who, after=after, to=to)
        if as_json:
            return write_json(found)
        from .play.summary import summary

        return summary(opened, found)


def why(
    npc: Person, claim: Claim, at: At = None, world: WorldName = None, as_json: Json = False
) -> None:
    """Trace a belief back to its event.

    Example: kgsim why nazeem jarl-death
    """
    with session.opened(world) as opened:
        found = opened.why(npc, claim, at=when(at))
        is_wrong = found.belief and found.belief.slots != found.truth
        personas = opened.roster().personas if is_wrong else ()  # it is slow to import
        write(found, as_json, lambda: views.minds.why(found, opened.names, True, personas))


def rumors(
    everything: Annotated[
        bool, typer.Option("--all", help="Also list what is known of people and places.")
    ] = False,
    at: At = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """List every claim, and how far it has spread.

    A claim has reached everyone who has heard it, players included, even if they have since
    forgotten it or died. The mistaken have a detail wrong, or hold an untrue claim. A detail that
    they do not know is not wrong.
    """
    with session.opened(world) as opened:
        found = opened.rumors(at=when(at), everything=everything)
    write(found, as_json, lambda: views.rumors.listing(found))


def rumor(claim: Claim, at: At = None, world: WorldName = None, as_json: Json = False) -> None:
    """Show a claim's versions, and who holds which.

    Each change is drawn under the one that it was made to, and branches that nobody holds any more
    are left out. In the table, ? marks a suspicion, and Hops counts the tellings behind the version
    that is held.

    Example: kgsim rumor jarl-death --at "day 2 12:00"
    """
    with session.opened(world) as opened:
        found = opened.rumor(claim, at=when(at))
        if as_json:
            return write_json(found)
        return views.rumors.rumor(found, opened.status(at=when(at)).time, opened.names)


def contradictions(
    npc: OnlyPerson = None,
    at: At = None,
    lang: Lang = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """List what people cannot square, open and settled."""
    with session.opened(world, lang) as opened:
        found = opened.contradictions(npc, at=when(at))
        write(found, as_json, lambda: views.doubts.listing(found, opened.names))


def cases(lang: Lang = None, world: WorldName = None, as_json: Json = False) -> None:
    """List the cases, each with its latest verdict."""
    with session.opened(world, lang) as opened:
        found = opened.cases()
        write(found, as_json, lambda: views.doubts.cases(found, opened.names))


def endings(lang: Lang = None, world: WorldName = None, as_json: Json = False) -> None:
    """List the endings in order, each with its text if it holds, or else why it does not."""
    with session.opened(world, lang) as opened:
        found = opened.endings()
        write(found, as_json, lambda: views.doubts.endings(found))


def lines(
    npc: Person,
    samples: Annotated[
        bool, typer.Option("--samples", help="Show how they would put each thing that they know.")
    ] = False,
    player: Player = None,
    lang: Lang = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Show which lines someone can say now, and what blocks the rest.

    Example: kgsim lines sera-venn
    """
    with session.opened(world, lang) as opened:
        if samples:
            put = opened.samples(npc, player=player)
            return write(put, as_json, lambda: views.authoring.samples(put))
        found = opened.lines(npc, player=player)
    return write(found, as_json, lambda: views.authoring.lines(found))


def log(
    limit: Annotated[
        int | None,
        typer.Option("--limit", "-n", min=0, help="Only the latest. Default: 30, or all as JSON."),
    ] = None,
    npc: Involving = None,
    place: OnlyPlace = None,
    claim: OnlyClaim = None,
    kind: Annotated[list[str] | None, typer.Option(help="Such as event, told or grudge.")] = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="Only from then on.")] = None,
    at: At = None,
    lang: Lang = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """List what has happened, in order.

    Example: kgsim log --npc hulda --kind told --since "day 2"
    """
    with session.opened(world, lang) as opened:
        read = partial(
            opened.log,
            at=when(at),
            npc=npc,
            place=place,
            claim=claim,
            kinds=kind or (),
            since=when(since),
        )
        if as_json:
            return write_json(read(limit=limit))
        shown = 30 if limit is None else limit
        return views.happenings.latest(read(limit=shown + 1), shown, opened.names)


def query(
    cypher: Annotated[
        str,
        typer.Argument(help="A read-only statement, or - for a pipe. $world is the world."),
    ],
    limit: Annotated[
        int | None,
        typer.Option(
            "--limit", "-n", min=0, help="Only the first. Default: 1,000, or all as JSON."
        ),
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="Stop it after this long. 0 is never.")
    ] = 60,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Ask in Cypher.

    Most shells replace $world inside double quotes, so use single quotes, except in cmd.exe. The
    query is in the database's default version of Cypher. With no --limit, over a million rows are
    refused.

    With --json, it writes a list of rows, in which nodes and edges become their properties.

    Example: kgsim query "MATCH (n:NPC) RETURN n.world, n.name"
    """
    cypher = sys.stdin.read() if cypher == "-" else cypher
    with session.opened(world) as opened:
        if as_json:
            return write_json(opened.query(cypher, limit=limit, timeout=timeout))
        shown = 1000 if limit is None else limit
        rows = opened.query(cypher, limit=shown + 1, timeout=timeout)
    return views.graph.rows(rows[:shown], has_more=len(rows) > shown)
