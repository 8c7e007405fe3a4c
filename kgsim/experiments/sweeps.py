"""Run a story on many seeds, a batch at a time, so that memory does not grow with their number."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from kgsim.actions.performing import attempt
from kgsim.authoring.models.mentions import Mention, rewrite
from kgsim.authoring.models.story import Beat
from kgsim.authoring.snapshot import snapshot
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.clock import NEVER
from kgsim.core.errors import InputError
from kgsim.core.progress import Progress, part_of
from kgsim.experiments.executor import in_threads
from kgsim.graph import schema
from kgsim.graph.store import Store
from kgsim.graph.stored import StoredWorld
from kgsim.reads.absences import absent
from kgsim.records import Skipped
from kgsim.seeding.seeder import Seeder, Town
from kgsim.tick.driver import StepRequest, advance
from kgsim.worlds.scratch import Scratch

_MOST_WORLDS = 100
_MOST_PEOPLE = 3000
# Nobody waits on a scratch world, and an edge that is made and deleted within a commit costs less.
_SECONDS_PER_COMMIT = 2


@dataclass(frozen=True)
class Run:
    world: StoredWorld
    town: Town

    def people(self, ids: Sequence[str] | None) -> list[str]:
        """With no ids, the NPCs who are in the world by now. The story may have added some."""
        world = self.world
        if ids is None:
            return sorted({*self.everyone()} - {*world.players} - absent(world, NEVER))
        return sorted({*self.town.content.people(ids), *world.roster["people"].keys() & ids})

    def everyone(self) -> list[str]:
        return list(self.world.roster["people"])

    def person(self, id: str) -> str:
        """A role or a pool stands for whoever has it in this seed. Anything else stays as it is."""
        found = self.town.content.people([id])
        return found[0] if len(found) == 1 else id


def batches(loaded_story: LoadedStory, seeds: int | None) -> list[range]:
    seeds = loaded_story.story.seeds if seeds is None else seeds
    if type(seeds) is not int or not 1 <= seeds <= 10**6:
        raise InputError("Run from 1 to a million seeds.")
    size = min(max(_MOST_PEOPLE // len(loaded_story.loaded_content.content.npcs), 1), _MOST_WORLDS)
    return [range(first, min(first + size, seeds)) for first in range(0, seeds, size)]


@contextmanager
def played(
    store: Store,
    loaded_story: LoadedStory,
    seeds: range,
    skipped: list[Skipped],
    progress: Progress,
) -> Iterator[list[Run]]:
    """The worlds last until the block ends."""
    seeder = Seeder(loaded_story.loaded_content)
    towns = [seeder.town(seed, loaded_story.story.character) for seed in seeds]
    if loaded_story.as_written:
        source = snapshot(loaded_story.as_written)
        towns = [replace(town, source=source) for town in towns]
    if not store.has_schema:
        schema.install(store)
    with Scratch(store) as scratch:
        runs = in_threads(partial(_make, scratch), towns, progress)
        skipped += sorted(
            in_threads(partial(play, loaded_story), runs, progress), key=lambda s: (s.at, s.seed)
        )
        yield runs


def _make(scratch: Scratch, towns: Sequence[Town], progress: Progress) -> list[Run]:
    runs: list[Run] = []
    for town in towns:
        progress("Making worlds", len(runs), len(towns))
        runs.append(Run(scratch.make(town), town))
    return runs


def play(loaded_story: LoadedStory, runs: Sequence[Run], progress: Progress) -> list[Skipped]:
    first, story, tick = runs[0].world, loaded_story.story, 0
    skipped: list[Skipped] = []
    whole = len(runs) * first.tick_holding(story.until)
    for beat in (*story.beats(), None):
        goal = first.tick_holding(beat.at if beat else story.until)
        if goal > tick:
            requests = [StepRequest(run.world, goal - tick) for run in runs]
            advance(
                first.store,
                requests,
                False,
                part_of(progress, tick * len(runs), whole),
                _SECONDS_PER_COMMIT,
            )
            tick = goal
        for run in runs if beat else ():
            skipped += _act(run, beat) if beat else []
    return skipped


def _act(run: Run, beat: Beat) -> Iterator[Skipped]:
    def cast(mention: Mention) -> str:
        return run.person(mention.id) if mention.sort in ("person", "likeness") else mention.id

    for command in (rewrite(beat, cast) or beat).commands():
        verb, arguments = command.verb, command.model_dump()
        if "slots" in arguments:
            arguments["slots"] = {
                name: run.person(value) for name, value in arguments["slots"].items()
            }
        if "topic" in arguments:
            arguments["topic"] = run.person(arguments["topic"])
        if reason := attempt(run.world, verb, arguments):
            yield Skipped(run.world.seed, beat.at, verb, reason)
