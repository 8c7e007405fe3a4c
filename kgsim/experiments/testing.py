"""Hold a story to its expectations over many seeds, and say why one fails."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from kgsim.actions.driving import carry_out
from kgsim.authoring.models.expectations import ABOUT_CLAIM, Expectation
from kgsim.authoring.story_loading import LoadedStory
from kgsim.core.errors import InputError
from kgsim.core.progress import Progress
from kgsim.experiments import expectations, statistics, sweeps
from kgsim.experiments.coverage import Coverage
from kgsim.experiments.runner import Runner
from kgsim.experiments.sweeps import Run
from kgsim.graph.store import Store
from kgsim.graph.stored import world_names
from kgsim.records import Skipped, StoryTest, Verdict, Why
from kgsim.rules.conditions.evaluation import Answer
from kgsim.seeding.recipe import Recipe, name_from
from kgsim.seeding.seeder import Seeder
from kgsim.worlds.creation import create


@dataclass
class _Tally:
    expected: Expectation
    at: int
    held: int = 0
    failing: list[int] = field(default_factory=list)
    reason: str | None = None
    trail: Why | None = None
    npc: str | None = None

    def add(self, later: "_Tally") -> None:
        if self.reason is None:
            self.reason, self.trail, self.npc = later.reason, later.trail, later.npc
        self.held += later.held
        self.failing += later.failing


def run_story(
    runner: Runner,
    loaded_story: LoadedStory,
    seeds: Sequence[int],
    progress: Progress,
    keep: bool = False,
    with_coverage: bool = False,
) -> StoryTest:
    must_expect(loaded_story)
    content, tallies = loaded_story.loaded_content.content, _tallies(loaded_story)
    skipped, covered = list[Skipped](), Coverage()
    task = partial(_tested, loaded_story, with_coverage)
    for batch_tallies, batch_skipped, batch_covered in runner.map(task, seeds, content, progress):
        for tally, later in zip(tallies, batch_tallies, strict=True):
            tally.add(later)
        skipped += batch_skipped
        covered.add(batch_covered)
    verdicts = [_verdict(tally, len(seeds), content.names) for tally in tallies]
    failing = next((verdict.failing_seeds[0] for verdict in verdicts if not verdict.passed), None)
    is_kept = keep and failing is not None
    return StoryTest(
        loaded_story.name,
        failing is None,
        len(seeds),
        verdicts,
        sweeps.in_order(skipped),
        keep_seed(runner.store, loaded_story, failing or 0, progress) if is_kept else None,
        dict(content.names),
        covered.unused() if with_coverage else None,
    )


def must_expect(loaded_story: LoadedStory) -> None:
    if not loaded_story.story.expect:
        raise InputError(
            f"The story '{loaded_story.name}' expects nothing. Add entries under 'expect'."
        )


def _tallies(loaded_story: LoadedStory) -> list[_Tally]:
    story = loaded_story.story
    return [_Tally(expected, story.judged_at(expected)) for expected in story.expect]


def _tested(
    loaded_story: LoadedStory,
    with_coverage: bool,
    store: Store,
    seeds: Sequence[int],
    progress: Progress,
) -> tuple[list[_Tally], list[Skipped], Coverage]:
    tallies, skipped = _tallies(loaded_story), list[Skipped]()
    with sweeps.played(store, loaded_story, seeds, skipped, progress) as runs:
        for run in runs:
            for number, tally in enumerate(tallies):
                _count(tally, run, run.answers[number])
        return tallies, skipped, Coverage.of(runs) if with_coverage else Coverage()


def _count(tally: _Tally, run: Run, answer: Answer) -> None:
    tally.held += answer.holds
    if answer.holds != (tally.expected.holds > 0):
        tally.failing.append(run.world.seed)
        if tally.reason is None:
            explained = expectations.explained(tally.expected, run, answer, tally.at)
            tally.reason, tally.trail, tally.npc = explained


def _verdict(tally: _Tally, seeds: int, names: dict[str, str]) -> Verdict:
    required, share = tally.expected.holds, tally.held / seeds
    return Verdict(
        text=expectations.sentence(tally.expected, names),
        share=share,
        interval=statistics.wilson(tally.held, seeds),
        required=required,
        passed=share >= required if required else share == 0,
        failing_seeds=tally.failing,
        reason=tally.reason,
        chain=tally.trail.chain if tally.trail else [],
        truth=tally.trail.truth if tally.trail else {},
        at=tally.at,
        claim=tally.expected.what
        if not tally.expected.that and tally.expected.verb in ABOUT_CLAIM
        else None,
        npc=tally.npc,
    )


def keep_seed(store: Store, loaded_story: LoadedStory, seed: int, progress: Progress) -> str:
    base, taken = name_from(f"{loaded_story.name[:150]} seed {seed}"), set(world_names(store))
    name = next(free for n in count(1) if (free := base if n == 1 else f"{base}-{n}") not in taken)
    town = Seeder(loaded_story.loaded_content).town(seed, loaded_story.story.character)
    world = create(store, Recipe(name, town), carry_out, False, progress)
    sweeps.play(loaded_story, [Run(world, town)], progress)
    return name
