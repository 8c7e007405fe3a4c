"""Copy a world, as it is or as it was."""

from functools import partial

from kgsim.core.cursors import Cursor, is_cursor
from kgsim.core.files import temporary
from kgsim.core.progress import Progress
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.graph.stored import StoredWorld
from kgsim.seeding.recipe import checked_name
from kgsim.worlds.drafts import must_be_free
from kgsim.worlds.rewinding import Rewind
from kgsim.worlds.saves.archive import Save
from kgsim.worlds.saves.restoring import restore
from kgsim.worlds.saves.saving import Present, View, save


def fork(parent: StoredWorld, name: str, at: When, progress: Progress) -> StoredWorld:
    name = free_name(parent, name, "fork")
    view: View = (
        (lambda _: Present()) if at is None else partial(Rewind, parent, _cursor(parent, at))
    )
    with temporary() as file:
        save(parent, file, progress, view)
        return restore(parent.store, Save(file, "fork"), name, False, progress)


def free_name(world: StoredWorld, name: str, copy: str) -> str:
    name = checked_name(name)
    fix = f"A {copy} never overwrites one. Pick another name, or drop it first."
    must_be_free(world.store, name, fix)
    return name


def _cursor(world: StoredWorld, at: When) -> Cursor:
    """A time stands for the last tick by then, with all its actions."""
    if not is_cursor(at):
        tick = (lookup.moment(world, at) - world.start) // world.tick_length
        return Cursor(world.scope, tick, _actions_by(world, world.time_of(tick)))
    cursor, now = Cursor.parse(str(at)), world.now()
    cursor = cursor._replace(tick=max(cursor.tick, 0))
    time = world.time_of(cursor.tick)
    # One that has been tampered with must not give a moment that never was.
    cursor.must_be_within(Cursor(world.scope, world.tick_holding(now), _actions_by(world, time)))
    Cursor(world.scope, 0, _actions_by(world, time - 1)).must_be_within(cursor)
    return cursor


def _actions_by(world: StoredWorld, time: int) -> int:
    return int(world.ask("past/actions", at=time)[0]["actions"])
