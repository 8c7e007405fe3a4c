"""A game that uses every verb. Each move follows from the stored world, so it can always resume."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from kgsim import Database, InputError, ServerError, World
from kgsim.graph.address import Address
from kgsim.graph.store import Store

_playing = import_module("tests.playing")  # which the type checker is not to follow
_OFTEN = ["step"] * 3 + ["patch", "add"] * 2


def begin(db: Database, name: str, seed: int) -> World:
    return db.init(_playing.VILLAGE, name=name, seed=seed, replace=True)


def moves_made(world: World) -> int:
    status = world.status()
    return status.actions + status.tick


def _in_one_commit(random: Random) -> dict[str, list[dict[str, Any]]]:
    """The random player takes several calls for these, and a kill could come between two."""
    one, other = random.sample(_playing.PEOPLE, 2)
    meeting = {"arrive": {"places": dict.fromkeys(["you", one, other], "inn")}}
    steps: dict[str, list[dict[str, Any]]] = {
        "show": [{"examine": "note"}, {"show": {"npc": one, "document": "note"}}],
        "follow": [{"move": {"who": one, "place": "mill"}}, {"follow": one}],
        "reply": [{"talk": {"npc": one, "line": "offer"}}, {"reply": {"npc": one, "number": 1}}],
        "retract": [{"retract": {"speaker": one, "listener": other, "claim": "theft"}}],
    }
    return {verb: [meeting, *actions] for verb, actions in steps.items()}


def move(world: World, announce: Callable[[str], None]) -> None:
    """Try verbs until the world takes one."""
    before = moves_made(world)
    random = Random(f"{world.status().seed}/{before}")
    while moves_made(world) == before:
        possible = _playing.actions(world, random)
        possible["step"] = lambda: world.step(1, log=False)
        for verb, actions in _in_one_commit(random).items():
            possible[verb] = partial(world.do_all, actions)
        announce(verb := random.choice([*possible, *_OFTEN]))
        with suppress(InputError):
            possible[verb]()


def second_thoughts(world: World, announce: Callable[[str], None]) -> World:
    """Make a few moves and take them back. A kill before that leaves them as moves of the game."""
    cursor = world.status().cursor
    for _ in range(3):
        move(world, announce)
    announce("rewind")
    return world.rewind(cursor)


def play(address: Address, name: str, news: Connection) -> None:
    """Until it is cut off. It sends each verb that it begins, with the moves acknowledged."""
    with suppress(KeyboardInterrupt, ServerError), closing(Database(Store(address))) as db:
        world, acknowledged = db.open(name), [0]
        while True:
            move(world, lambda verb: news.send((verb, acknowledged[0])))
            acknowledged[0] = moves_made(world)
            if acknowledged[0] % 4 == 0:
                world = second_thoughts(world, lambda verb: news.send((verb, acknowledged[0])))
