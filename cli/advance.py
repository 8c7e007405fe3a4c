"""The commands that move a world on: in time, and to edited files."""

from typing import Annotated

import typer

from . import session, views
from .options import Json, Lang, Source, WorldName, when
from .output import progress, warn, write


def step(
    ticks: Annotated[int | None, typer.Argument(min=0, help="How many ticks. Default: 1.")] = None,
    duration: Annotated[
        str | None, typer.Option("--for", metavar="DURATION", help="Such as 6h or 3d.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help='Such as "day 4 08:00".')
    ] = None,
    log: Annotated[bool, typer.Option("--log", help="List all that happened.")] = False,
    lang: Lang = None,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Advance a world.

    A span that ends inside a tick runs to the end of that tick.

    With --json, the report's `log` and `moves` are empty unless you give --log.

    Example: kgsim step --for 3d
    """
    with session.opened(world, lang) as opened:
        names = opened.names  # first, since a failure after the step would hide that it was done
        with progress() as show:
            report = opened.step(
                ticks, duration=duration, until=when(until), log=log, progress=show
            )
        warn([*dict.fromkeys(report.warnings)])
        write(report, as_json, lambda: views.happenings.stepped(report, names))


def patch(
    source: Source,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    world: WorldName = None,
    as_json: Json = False,
) -> None:
    """Bring a live world up to edited files, from now on. The past stays as it was.

    Example: kgsim patch my-town --dry-run
    """
    with session.opened(world) as opened:
        report = opened.patch(source, dry_run=dry_run)
    write(report, as_json, lambda: views.happenings.patched(report))
