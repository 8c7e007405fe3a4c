"""Commands that save, restore and check a stored world."""

from pathlib import Path
from typing import Annotated

import typer

from . import session, views
from .options import Json, Overwrite, Replace, WorldName
from .output import progress, write, write_json
from .worlds import announce

File = Annotated[Path, typer.Argument(help="A save, such as whiterun.kgsim.")]


def export(
    file: File, overwrite: Overwrite = False, world: WorldName = None, as_json: Json = False
) -> None:
    """Write a whole world to one file. An old save is replaced only once this is complete.

    With --json, it writes `world`, `file` and `bytes`.
    """
    with session.opened(world) as opened, progress() as show:
        opened.export(file, overwrite=overwrite, progress=show)
    size = file.stat().st_size
    if as_json:
        return write_json({"world": opened.name, "file": str(file), "bytes": size})
    from .terminal import say

    return say(f"Wrote {opened.name} to ", (str(file), "bold"), f" ({size / 1e6:.2f} MB).")


def import_(
    file: File,
    world: Annotated[
        str | None, typer.Option("--world", "-w", metavar="NAME", help="Default: its own name.")
    ] = None,
    replace: Replace = False,
    as_json: Json = False,
) -> None:
    """Make a world from a save."""
    with session.database() as db, progress() as show:
        made = db.import_(file, name=world, replace=replace, progress=show).status()
    announce(made, as_json)


def digest(world: WorldName = None, as_json: Json = False) -> None:
    """Print a hash of a world's whole state.

    Two worlds with one digest are in the same state. With --json, it writes `digest`.
    """
    with session.opened(world) as opened:
        found = opened.digest()
    write({"digest": found}, as_json, lambda: print(found))


def verify(world: WorldName = None, as_json: Json = False) -> None:
    """Check that a stored world is sound."""
    with session.opened(world) as opened, progress() as show:
        show("Verifying", 0, 0)
        found = opened.verify()
    write(found, as_json, lambda: views.graph.verification(found, opened.name))
    raise typer.Exit(0 if found.passed else 1)
