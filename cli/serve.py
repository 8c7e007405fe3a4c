"""The commands that serve games and the dashboard."""

import json
import sys
import webbrowser
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import kgsim
from kgsim.core.dashboard_address import PORT, dashboard_address
from kgsim.core.errors import ContentError

from . import session
from .output import progress, warn

if TYPE_CHECKING:
    from kgsim.adapters.http.serving import Service


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 17700,
    parent: Annotated[
        int | None, typer.Option(metavar="PID", help="End when this process does.")
    ] = None,
    content: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder whose files requests may name.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="Let web pages from there call the service."),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Answer to this name too.")
    ] = None,
) -> None:
    """Serve worlds to games over HTTP. Once Neo4j answers, it prints its url and token as JSON.

    Example: kgsim serve --port 0 --content my-worlds
    """
    from kgsim.adapters.http import listening  # slow to import
    from kgsim.api.server import start_if_needed

    settings = listening.checked_settings([host, *(allow_host or ())], allow_origin or (), content)

    def announce(url: str) -> None:
        print(json.dumps({"url": url, "token": settings.token}), flush=True)

    @cache
    def service() -> "Service":
        from kgsim.adapters.http.serving import Service
        from kgsim.api.database import import_ahead

        import_ahead()
        return Service(settings)

    if parent is not None:
        listening.end_with(parent)
    with listening.bound(host, port) as listener:
        with progress() as show:
            start_if_needed(show, meanwhile=service)
            db = kgsim.connect(progress=show)
        service().run_on(listener, db, announce)


def dashboard(
    source: Annotated[
        str | None,
        typer.Argument(help="A world file or folder to watch. Its world is made if there is none."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Open a live page on which to watch, question and play your worlds.

    It listens only on your own machine. Its address holds a token, which is kept in the file
    dashboard-token in kgsim's home. Delete that file to get a new one. Forms may name only files
    under the folder where you started it. It needs a browser from 2024 or later, and has been tried
    in Chromium and Firefox.

    Example: kgsim dashboard ./harbour
    """
    from kgsim.adapters.dashboard import routes, signing_in  # slow to import
    from kgsim.adapters.dashboard.watched_source import WatchedSource
    from kgsim.adapters.http import listening, serving

    watched = None if source is None else WatchedSource(source)
    settings = listening.checked_settings(["127.0.0.1"], (), Path.cwd(), signing_in.lasting_token())

    def announce(url: str) -> None:
        address = dashboard_address({"world": world or None, "token": settings.token}, url)
        print(address, flush=True)
        print("The dashboard runs at this address until you press Ctrl+C.", file=sys.stderr)
        if not no_open and sys.stdout.isatty():
            webbrowser.open(address)

    with listening.bound("127.0.0.1", port) as listener:
        with progress() as show:
            db = kgsim.connect(progress=show)
            try:
                world = watched.world(db, show) if watched else session.remembered()
            except ContentError:
                world = ""
                warn([f"'{source}' has errors. The page shows them, until you have mended them."])
        world = world if world in db.worlds() else ""
        if world:
            routes.prepare(db.open(world))
        service = serving.Service(settings)
        routes.add_routes(service.app, service.worlds, watched, lambda: service.should_exit)
        service.run_on(listener, db, announce)
