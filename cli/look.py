"""Commands that give a picture: Neo4j Browser, and a page to send to someone."""

import os
import sys
import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlencode

import typer

from kgsim.core.files import make_folder, replacing
from kgsim.core.matching import match

from . import session, views
from .options import At, Json, Overwrite, WorldName, when
from .output import progress, warn, write_json


def report(
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: WORLD.html.")] = None,
    claim: Annotated[
        list[str] | None,
        typer.Option(help="A claim to show. Default: all that fit in 5 MB."),
    ] = None,
    at: At = None,
    overwrite: Overwrite = False,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Write the dashboard's views as one HTML page that works offline.

    It replays every movement and telling, and shows people's goals, ties and beliefs as they were
    at its end. It holds the latest 3,000 log entries and 500 causes, and lists everyone's beliefs
    only in a town of up to 200. The page says what is left out.

    With --json, it writes `file` and `bytes`.

    Example: kgsim report --out whiterun.html
    """
    with session.opened(world) as opened, progress() as show:
        out = out or Path(f"{_file_name(opened.name)}.html")
        opened.report(out, claims=claim or (), at=when(at), overwrite=overwrite, progress=show)
    if as_json:
        return write_json({"file": str(out), "bytes": out.stat().st_size})
    from .terminal import say

    return say("Wrote ", (str(out), "bold"), ". It opens in any web browser.")


def browser(
    query: Annotated[
        str, typer.Argument(help="A saved query. They are listed each time.")
    ] = "chain",
    npc: Annotated[str | None, typer.Option(help="Default: whoever is most misled.")] = None,
    claim: Annotated[str | None, typer.Option(help="Default: the most spread and garbled.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the link.")] = False,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Open Neo4j Browser on the world, with a query ready to run.

    With a server of your own, it only prints the query. For larger circles and longer captions,
    drop kgsim.grass on the page, from the folder that this command names.

    With --json, it writes `url`, `uri`, `username`, `password_file`, `query`, `folder`, `queries`
    and `warning`. The warning says why the query has nothing to show, or is null.

    Example: kgsim browser variants --claim jarl-death
    """
    from kgsim.api.cypher import address_of, query_names, saved_queries, style_sheet, why_empty
    from kgsim.api.server import default_home, managed_server

    query = match(query, {name: name for name in query_names()}, "saved query")
    with session.opened(world) as opened:
        texts = {f"{name}.cypher": text for name, text in saved_queries(opened, npc, claim).items()}
        address, warning = address_of(opened), why_empty(opened, query, npc, claim)
    folder = default_home() / "browser" / _file_name(opened.name)
    make_folder(folder)
    for name, text in (texts | {"kgsim.grass": style_sheet()}).items():
        with replacing(folder / name, None) as file:
            file.write(text.encode())
    server = None if os.environ.get("NEO4J_URI") else managed_server().status()
    link = {"dbms": address.uri, "cmd": "edit", "arg": texts[f"{query}.cypher"]}
    url = server and server.browser and f"{server.browser}?{urlencode(link, quote_via=quote)}"
    found = {
        "url": url,
        "uri": address.uri,
        "username": address.username,
        "password_file": server and server.password_file,
        "query": texts[f"{query}.cypher"],
        "folder": str(folder),
        "queries": query_names(),
        "warning": warning,
    }
    if as_json:
        return write_json(found)
    # An empty page would only hide the warning.
    should_open = not no_open and not warning and sys.stdout.isatty()
    is_open = bool(url) and should_open and webbrowser.open(url or "")
    views.graph.browser(found, is_open)
    return warn([warning] if warning else [])


def cypher(
    name: Annotated[
        str | None, typer.Argument(help="Such as gossip or tick/gossip. Default: list them.")
    ] = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Print one of the engine's statements, ready to paste into Neo4j Browser.

    With --json, it writes `parameters` and `text`, or with no name, a map of each name to its
    purpose.

    Example: kgsim cypher gossip
    """
    from kgsim.api.cypher import runnable, statement_names

    if name is None:
        names = statement_names()
        return write_json(names) if as_json else print(*map("  ".join, names.items()), sep="\n")
    with session.opened(world) as opened:
        parameters, text = runnable(opened, name)
    if as_json:
        return write_json({"parameters": parameters, "text": text})
    warning = "// Without EXPLAIN, a statement that writes changes the world."
    return print(parameters, warning, "EXPLAIN", text, sep="\n")


def _file_name(world: str) -> str:
    return "".join(c if c.isalnum() or c in "-_" else "-" for c in world)[:100]
