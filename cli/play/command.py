"""The command, and the loop that reads what the player types."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .. import session
from ..options import Character, Player, Seed
from ..output import progress

if TYPE_CHECKING:
    from kgsim import Database, World

    from .game import Game


def play(
    source: Annotated[
        str | None,
        typer.Argument(
            help="A YAML file, a folder, or a shipped world. Default: the current world."
        ),
    ] = None,
    seed: Seed = 0,
    character: Character = None,
    player: Player = None,
    restart: Annotated[bool, typer.Option("--restart", help="Begin again.")] = False,
    world: Annotated[
        str | None,
        typer.Option(
            "--world", "-w", metavar="NAME", help="Default: from the source and the seed."
        ),
    ] = None,
) -> None:
    """Play a world as a text game. The same command later goes on from where you stopped.

    Example: kgsim play manor --seed 3
    """
    from kgsim.core.errors import InputError

    from .game import Game

    if restart and source is None:
        raise InputError("Say what to begin again, as in `kgsim play manor --restart`.")
    with session.database() as db:
        if source is None:
            opened = db.open(world or session.current(db))
        else:
            parts = ("play", Path(source).resolve().stem, character, str(seed))
            name = world or "-".join(filter(None, parts))
            opened = _begun(db, source, name.lower(), seed, character, restart)
        game = Game(opened, player)
        session.remember(opened.name)
        game.begin()
        for line in _typed(game):
            if not game.obey(line):
                break


def _begun(
    db: "Database", source: str, name: str, seed: int, character: str | None, restart: bool
) -> "World":
    if name in db.worlds() and not restart:
        return db.open(name)
    with progress() as show:
        return db.init(
            source, name=name, seed=seed, character=character, replace=restart, progress=show
        )


def _typed(game: "Game") -> Iterator[str]:
    from ..terminal import say

    if not sys.stdin.isatty():
        for line in filter(None, (own.strip().lstrip("\ufeff") for own in sys.stdin)):
            say()
            say((f"> {line}", "cyan"))
            yield line
        return
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.history import FileHistory

    from kgsim.api.server import default_home

    prompts = PromptSession[str](
        history=FileHistory(default_home() / "play-history"),
        completer=WordCompleter(game.words, ignore_case=True),
        complete_while_typing=False,
    )
    while True:
        try:
            say()
            yield prompts.prompt("> ")
        except (EOFError, KeyboardInterrupt):
            return
