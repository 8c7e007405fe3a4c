"""The command that serves games."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .output import progress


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
    """Serve worlds to games over HTTP. Once it is ready, it prints its url and token as JSON.

    Example: kgsim serve --port 0 --content my-worlds
    """
    from kgsim.adapters.http import serving  # slow to import

    settings = serving.checked_settings([host, *(allow_host or ())], allow_origin or (), content)

    def announce(url: str) -> None:
        print(json.dumps({"url": url, "token": settings.token}), flush=True)

    if parent is not None:
        serving.end_with(parent)
    with serving.bound(host, port) as listener:
        with progress() as show:
            service = serving.Service(settings, show)
        service.run_on(listener, announce)
