"""Make a world again from its content and its players' actions."""

import json
from dataclasses import replace

from kgsim.actions.driving import advance, carry_out
from kgsim.actions.keys import copy_keys
from kgsim.actions.performing import attempt
from kgsim.authoring.loading import LoadedContent, from_snapshot, read
from kgsim.authoring.snapshot import snapshot
from kgsim.core.clock import format_moment
from kgsim.core.errors import InputError
from kgsim.core.overlays import as_snapshot, laid_over
from kgsim.core.progress import Progress, part_of
from kgsim.core.sources import Source
from kgsim.experiments.diffs import diff
from kgsim.experiments.renumbering import Renumbering
from kgsim.experiments.scratch import Scratch
from kgsim.fetching.recipes import recipes
from kgsim.graph.stored import StoredWorld
from kgsim.records import Replay, Skipped
from kgsim.seeding.seeder import Seeder
from kgsim.tick.driver import step_request
from kgsim.worlds.forks import fork, free_name


def replay(old: StoredWorld, source: Source, name: str, progress: Progress) -> Replay:
    name, loaded_content = free_name(old, name, "replay"), read(source)
    with Scratch(old.store) as scratch:
        world, skipped = _relive(old, loaded_content, old.now(), scratch, progress)
        found = replace(diff(old, world, None), other=name)
        fork(world, name, None, progress)  # last, so that a failure leaves no world
        return Replay(name, skipped, found)


def _relive(
    old: StoredWorld,
    loaded_content: LoadedContent,
    until: int,
    scratch: Scratch,
    progress: Progress,
) -> tuple[StoredWorld, list[Skipped]]:
    character = old.character if old.character in loaded_content.content.characters else None
    stored = scratch.make(Seeder(loaded_content).town(old.seed, character), carry_out)
    if until < stored.start:
        start, now = format_moment(stored.start), format_moment(until)
        message = f"The files start on {start}, but '{old.name}' has only reached {now}."
        raise InputError(message, "So there is nothing to replay. Make a new world from them.")
    skipped = []
    last_tick = (until - stored.start) // stored.tick_length

    def step(time: int) -> None:
        now = stored.now()
        share = part_of(progress, stored.tick_holding(now), stored.tick_holding(until))
        advance(stored.store, [step_request(stored, None, None, max(time, now))], False, share)

    source, actions = recipes(old).first, old.ask("queries/actions", at=until)
    is_edited = snapshot(from_snapshot(as_snapshot(source)).content) != snapshot(
        loaded_content.content
    )
    numbers = Renumbering(old, actions, stored)
    # Effects are set off again by their causes.
    for action in (action for action in actions if not action["cause"]):
        step(action["at"])
        verb, arguments = action["verb"], json.loads(action["arguments"])
        if verb == "patch" and is_edited:
            verb, arguments = "skip", {"reason": "It would undo your edits to the files."}
        elif verb == "patch":
            source = laid_over(source, arguments["changes"])
            arguments = {"source": from_snapshot(as_snapshot(source))}
        verb, arguments = numbers.next_action(action["number"], verb, arguments)
        if reason := attempt(stored, verb, arguments, is_checked=verb == "patch"):
            skipped.append(Skipped(old.seed, action["at"], action["text"], reason))
    step(stored.time_of(last_tick))
    copy_keys(old, stored)
    return stored, skipped
