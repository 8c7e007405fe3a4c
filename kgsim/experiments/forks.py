"""Copy a world, or make it again from its content and its players' actions."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from kgsim.actions.driving import advance, carry_out
from kgsim.actions.keys import copy_keys
from kgsim.actions.performing import attempt
from kgsim.authoring.loading import LoadedContent, from_snapshot, read
from kgsim.authoring.snapshot import snapshot
from kgsim.core.cursors import Cursor, is_cursor
from kgsim.core.files import temporary
from kgsim.core.progress import Progress, part_of
from kgsim.core.sources import Source
from kgsim.experiments.diffs import diff
from kgsim.experiments.renumbering import Renumbering
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.graph.stored import StoredWorld
from kgsim.records import Replay, Skipped
from kgsim.seeding.recipe import checked_name
from kgsim.seeding.seeder import Seeder
from kgsim.tick.driver import step_request
from kgsim.worlds.drafts import must_be_free
from kgsim.worlds.rewinding.rewind import Rewind
from kgsim.worlds.saves.archive import Save
from kgsim.worlds.saves.restoring import restore
from kgsim.worlds.saves.saving import Present, View, save
from kgsim.worlds.scratch import Scratch

_FIX = "A fork never overwrites one. Pick another name, or drop it first."


def fork(parent: StoredWorld, name: str, at: When, progress: Progress) -> StoredWorld:
    name = checked_name(name)
    must_be_free(parent.store, name, _FIX)
    if is_cursor(at):
        return _fork_at_cursor(parent, name, Cursor.parse(str(at)), progress)
    if at is None:
        return _copy(parent, name, progress)
    tick = (lookup.moment(parent, at) - parent.start) // parent.tick_length
    return _copy(parent, name, progress, partial(Rewind, parent, tick))


def _fork_at_cursor(
    parent: StoredWorld, name: str, cursor: Cursor, progress: Progress
) -> StoredWorld:
    now, tick = parent.now(), max(cursor.tick, 0)
    time = parent.time_of(tick)
    (recipe,) = parent.ask("queries/recipe", at=time)
    cursor.must_be_within(Cursor(parent.scope, parent.tick_holding(now), len(recipe["actions"])))
    if cursor.actions == len(recipe["actions"]):
        return _copy(parent, name, progress, partial(Rewind, parent, tick))
    # The stored history cannot part the actions of one moment, so that tick is played again.
    with Scratch(parent.store) as scratch:
        if tick:
            with _saved(parent, progress, partial(Rewind, parent, tick - 1)) as earlier:
                world = scratch.restore(earlier, progress)
            advance(world.store, [step_request(world, 1, None, None)], False)
        else:
            seeder = Seeder(from_snapshot(recipe["content"]))
            world = scratch.make(seeder.town(parent.seed, parent.character), carry_out)
        for action in recipe["actions"][: cursor.actions]:
            if action["at"] == time and not action["cause"]:
                attempt(world, action["verb"], json.loads(action["arguments"]))
        copy_keys(parent, world, time, time, cursor.actions)
        return _copy(world, name, progress)


def replay(old: StoredWorld, source: Source, name: str, progress: Progress) -> Replay:
    name, loaded_content = checked_name(name), read(source)
    must_be_free(old.store, name, _FIX.replace("fork", "replay"))
    with Scratch(old.store) as scratch:
        world, skipped = _relive(old, loaded_content, old.now(), scratch, progress)
        return Replay(name, skipped, diff(old, _copy(world, name, progress), None))


def _copy(
    world: StoredWorld, name: str, progress: Progress, view: View = lambda _: Present()
) -> StoredWorld:
    with _saved(world, progress, view) as saved:
        return restore(world.store, saved, name, False, progress)


@contextmanager
def _saved(world: StoredWorld, progress: Progress, view: View) -> Iterator[Save]:
    with temporary() as file:
        save(world, file, progress, view)
        yield Save(file, "fork")


def _relive(
    old: StoredWorld,
    loaded_content: LoadedContent,
    until: int,
    scratch: Scratch,
    progress: Progress,
) -> tuple[StoredWorld, list[Skipped]]:
    character = old.character if old.character in loaded_content.content.characters else None
    stored = scratch.make(Seeder(loaded_content).town(old.seed, character), carry_out)
    skipped = []
    last_tick = (until - stored.start) // stored.tick_length

    def step(time: int) -> None:
        now = stored.now()
        share = part_of(progress, stored.tick_holding(now), stored.tick_holding(until))
        advance(stored.store, [step_request(stored, None, None, max(time, now))], False, share)

    (recipe,) = old.ask("queries/recipe", at=until)
    is_edited = snapshot(from_snapshot(recipe["content"]).content) != snapshot(
        loaded_content.content
    )
    numbers = Renumbering(old, recipe["actions"], stored)
    # Effects are set off again by their causes.
    for action in (action for action in recipe["actions"] if not action["cause"]):
        step(action["at"])
        verb, arguments = action["verb"], json.loads(action["arguments"])
        if verb == "patch" and is_edited:
            verb, arguments = "skip", {"reason": "It would undo your edits to the files."}
        verb, arguments = numbers.next_action(action["number"], verb, arguments)
        if reason := attempt(stored, verb, arguments):
            skipped.append(Skipped(old.seed, action["at"], action["text"], reason))
    step(stored.time_of(last_tick))
    copy_keys(old, stored, old.start, until)
    return stored, skipped
