"""Commands that check a stored world."""

import typer

from . import session
from .options import Json, WorldName
from .output import progress, write_json


def digest(world: WorldName = None, as_json: Json = False) -> None:
    """Print a hash of a world's whole state."""
    with session.opened(world) as opened:
        found = opened.digest()
    if as_json:
        return write_json({"digest": found})
    return print(found)


def verify(world: WorldName = None, as_json: Json = False) -> None:
    """Check that a stored world is sound."""
    with session.opened(world) as opened, progress() as show:
        show("Verifying", 0, 0)
        found = opened.verify()
    if as_json:
        write_json(found)
    else:
        from .views import graph

        graph.verification(found, opened.name)
    raise typer.Exit(0 if found.passed else 1)
