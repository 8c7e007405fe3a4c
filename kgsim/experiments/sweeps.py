"""Play a story on a batch of seeds at once."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from operator import itemgetter
from typing import TypeVar

from kgsim.actions.driving import advance, carry_out
from kgsim.actions.performing import attempt_together
from kgsim.authoring.models.conditions import Condition
from kgsim.authoring.models.mentions import Mention, rewrite
from kgsim.authoring.models.story import Beat
from kgsim.authoring.models.values import Section
from kgsim.authoring.snapshot import snapshot
from kgsim.authoring.story_loading import LoadedStory, must_name_what_is_in
from kgsim.core.progress import Progress, part_of
from kgsim.experiments.executor import in_threads
from kgsim.experiments.runner import seed_range
from kgsim.experiments.scratch import Scratch
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.conditions import Trial, answers
from kgsim.graph import schema
from kgsim.graph.store import Store, Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.records import Skipped
from kgsim.rules.conditions.evaluation import Answer
from kgsim.seeding.seeder import Seeder, Town
from kgsim.tick.driver import StepRequest

_S = TypeVar("_S", bound=Section)
# Nobody waits on a scratch world, and an edge that is made and deleted within a commit costs less.
SECONDS_PER_COMMIT = 2


@dataclass(frozen=True)
class Run:
    world: StoredWorld
    town: Town
    answers: dict[int, Answer] = field(default_factory=dict)
    """To the story's expectations, by position."""

    def people(self, ids: Sequence[str]) -> list[str]:
        """The story may have added some."""
        return sorted({*self.town.content.people(ids), *self.world.roster["people"].keys() & ids})

    def everyone(self) -> list[str]:
        return list(self.world.roster["people"])

    def person(self, id: str) -> str:
        """A role or a pool stands for whoever has it in this seed. Anything else stays as it is."""
        found = self.town.content.people([id])
        return found[0] if len(found) == 1 else id


def seeds_of(loaded_story: LoadedStory, seeds: int | None) -> range:
    story, seeder = loaded_story.story, Seeder(loaded_story.loaded_content)
    chosen = seed_range(story.seeds if seeds is None else seeds, story.first_seed)
    must_name_what_is_in(
        loaded_story, (seeder.town(seed, story.character).content for seed in chosen)
    )
    return chosen


@contextmanager
def made(store: Store, towns: Sequence[Town], progress: Progress) -> Iterator[list[Run]]:
    """The worlds last until the block ends."""
    schema.install(store)
    with Scratch(store) as scratch:
        yield in_threads(partial(_make, scratch), towns, progress)


@contextmanager
def played(
    store: Store,
    loaded_story: LoadedStory,
    seeds: Sequence[int],
    skipped: list[Skipped],
    progress: Progress,
) -> Iterator[list[Run]]:
    """The worlds last until the block ends."""
    seeder = Seeder(loaded_story.loaded_content)
    towns = [seeder.town(seed, loaded_story.story.character) for seed in seeds]
    if loaded_story.as_written:
        source = snapshot(loaded_story.as_written)
        towns = [replace(town, source=source) for town in towns]
    with made(store, towns, progress) as runs:
        skipped += in_threads(partial(play, loaded_story), runs, progress)
        yield runs


def _make(scratch: Scratch, towns: Sequence[Town], progress: Progress) -> list[Run]:
    runs: list[Run] = []
    for town in towns:
        progress("Making worlds", len(runs), len(towns))
        world = scratch.make(town, carry_out)
        world.can_go_back = False
        runs.append(Run(world, town))
    return runs


def play(loaded_story: LoadedStory, runs: Sequence[Run], progress: Progress) -> list[Skipped]:
    first, story, tick = runs[0].world, loaded_story.story, 0
    skipped: list[Skipped] = []
    whole = len(runs) * first.tick_holding(story.until)
    # A condition can be tested only in the present, so the story stops for it.
    stops: list[tuple[int, Beat | int | None]] = [
        *((first.tick_holding(beat.at), beat) for beat in story.beats()),
        *((_last_tick(first, e.by, story.until), number) for number, e in enumerate(story.expect)),
        (first.tick_holding(story.until), None),
    ]
    for goal, stop in sorted(stops, key=itemgetter(0)):
        if goal > tick:
            requests = [StepRequest(run.world, goal - tick) for run in runs]
            advance(
                first.store,
                requests,
                False,
                part_of(progress, tick * len(runs), whole),
                SECONDS_PER_COMMIT,
            )
            tick = goal
        if isinstance(stop, int):
            _test(stop, story.expect[stop].condition(), runs, tick)
        elif stop:
            skipped += _act(runs, stop)
    return skipped


def _last_tick(world: StoredWorld, by: int | None, until: int) -> int:
    return world.tick_holding(until) if by is None else (by - world.start) // world.tick_length


def _test(number: int, condition: Condition, runs: Sequence[Run], tick: int) -> None:
    def read(transaction: Transaction) -> list[Answer]:
        now = (WorldAt(run.world, run.world.time_of(tick)) for run in runs)
        trials = [Trial(run.world.scope, _cast(run, condition), {}) for run in runs]
        people = {run.world.scope: run.people for run in runs}
        return answers(Worlds.of(transaction, *now), trials, people)

    for run, answer in zip(runs, runs[0].world.store.read(read), strict=True):
        run.answers[number] = answer


def _cast(run: Run, section: _S) -> _S:
    def person(mention: Mention) -> str:
        is_one = mention.sort in (
            "person",
            "identity",
            "likeness",
            "value",
            "topic",
            "spot",
            "word",
        )
        return run.person(mention.id) if is_one else mention.id

    return rewrite(section, person) or section


def _act(runs: Sequence[Run], beat: Beat) -> Iterator[Skipped]:
    for commands in zip(*(_cast(run, beat).commands() for run in runs), strict=True):
        tries = [
            (run.world, command.verb, command.model_dump())
            for run, command in zip(runs, commands, strict=True)
        ]
        for (world, verb, _), reason in zip(tries, attempt_together(tries), strict=True):
            if reason:
                yield Skipped(world.seed, beat.at, verb, reason)


def in_order(skipped: Iterable[Skipped]) -> list[Skipped]:
    """The same however the seeds were split into batches."""
    return sorted(dict.fromkeys(skipped), key=lambda action: (action.at, action.seed))
